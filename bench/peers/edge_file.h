/* The input of the workloads that time loading. */
#ifndef PEERS_EDGE_FILE_H
#define PEERS_EDGE_FILE_H

#include "bfsbench/base.h"

#include <stdio.h>

/* The same random edges every time, 15 for each vertex, the first of them from vertex 0. */
bool peer_write_edge_file(uint64_t edge_count, FILE *file, bfs_error *error);

#endif
