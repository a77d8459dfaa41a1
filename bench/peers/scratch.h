/* Files in /tmp that have no name, and so are gone however the run ends. */
#ifndef PEERS_SCRATCH_H
#define PEERS_SCRATCH_H

#include "bfsbench/base.h"

#include <stdio.h>

FILE *peer_open_scratch(bfs_error *error);

/* Checks all writes, and waits for the disk, so that it disturbs no search. */
bool peer_finish_scratch(FILE *file, bfs_error *error);

/* A path to the file that holds in this process and in those that it starts. */
typedef struct peer_file_name {
    char text[32];
} peer_file_name;

peer_file_name peer_name_of(FILE *file);

#endif
