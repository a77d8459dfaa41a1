/* A file that ends in the XXH3 hash of all that comes before, and is replaced in one step. */
#ifndef CORE_ARCHIVE_H
#define CORE_ARCHIVE_H

#include "bfsbench/checkpoint.h"

/* All return 0 or an errno. */

/* Until this succeeds, the file of that name stays as it was. ECANCELED: `save` gave up. */
int bfs_archive_replace(int folder, const char *name, bfs_saver *save, void *context);

/* EBADMSG: the hash does not fit. */
int bfs_archive_verify(int file);

/* EBADMSG: `load` gave up, or read past the end. */
int bfs_archive_load(int file, uint64_t offset, bfs_saver *load, void *context);

#endif
