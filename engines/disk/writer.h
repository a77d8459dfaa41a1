/* Writes lists, one after another. Each thread has a writer of its own. */
#ifndef DISK_WRITER_H
#define DISK_WRITER_H

#include "disk/block.h"
#include "disk/store.h"

typedef struct disk_writer {
    disk_store *store;
    disk_codec codec;
    bfs_word *keys; /* of the unfinished block */
    size_t count;
    int descriptor; /* or -1 between files */
    disk_list list;
} disk_writer;

size_t bfs_disk_writer_bytes(size_t words);

/* Below, false means that the run has ended. */
bool bfs_disk_writer_open(disk_writer *writer, disk_store *store);
bool bfs_disk_write(disk_writer *writer, const bfs_word *keys, size_t count);

/* Ends the list, and adds it to `lists`. */
bool bfs_disk_finish_list(disk_writer *writer, disk_lists *lists);

/* Lets go of the current file and of an unfinished list. A zeroed writer may be closed too. */
void bfs_disk_writer_close(disk_writer *writer);

#endif
