/* The input of the workloads that time loading. */
#ifndef PEERS_EDGE_FILE_H
#define PEERS_EDGE_FILE_H

#include "bfsbench/base.h"

#include <stdio.h>

/* The same random edges every time, 15 for each vertex, the first of them from vertex 0. The file
 * has no name, so it is gone once it is closed, however the program ends. NULL on failure. */
FILE *peer_write_edge_file(uint64_t edge_count, bfs_error *error);

#endif
