/* Whole reads and writes, and folders that one search has to itself. Failures set errno. */
#ifndef PARTS_FILES_H
#define PARTS_FILES_H

#include "bfsbench/base.h"

/* Both go on after a short transfer. Reading past the end fails with ENODATA. */
bool bfs_write_at(int file, const void *data, size_t bytes, uint64_t offset);
bool bfs_read_at(int file, void *data, size_t bytes, uint64_t offset);

/* Replaces what lies under that name, and never follows a link. Returns a descriptor, or -1. */
int bfs_create_file(int folder, const char *name);

/* Returns when the file or folder is on the disk. */
bool bfs_sync(int file);

/* Makes the folder and its parents where they are missing. Returns a descriptor, or -1. */
int bfs_open_folder(const char *path);

/* The lock lasts while the file or folder is open. EWOULDBLOCK: another search holds it. */
bool bfs_lock(int file);

/* Closes it unless it is -1, and makes it -1. */
void bfs_close(int *file);

typedef struct bfs_cause {
    char text[128];
} bfs_cause;

/* What an errno means. */
bfs_cause bfs_describe_failure(int number);

#endif
