/* provenance.json: which build measured a folder, on which machine, and when. */
#ifndef STORE_PROVENANCE_H
#define STORE_PROVENANCE_H

#include "bfsbench/base.h"

#include <jansson.h>

/* This build on this machine, now, as a new object or NULL. `free_memory` is the memory limit of
 * sections that set none. */
json_t *provenance_describe(uint64_t free_memory);

/* Takes over `facts`. NULL stands for memory that ran out. */
bool provenance_write(const char *path, json_t *facts, bfs_error *error);

/* Whether the file is there and bfsbench wrote it. */
bool provenance_is_ours(const char *path);

/* False if the file is ours and names a processor other than this machine's. */
bool provenance_fits_machine(const char *path, bfs_error *error);

#endif
