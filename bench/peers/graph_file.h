/* A Kronecker graph is generated once a run, and every contender begins from this copy of it. */
#ifndef PEERS_GRAPH_FILE_H
#define PEERS_GRAPH_FILE_H

#include "peers/job.h"

enum {
    PEER_MAX_SOURCES = 8
};

typedef struct peer_sources {
    uint64_t vertices[PEER_MAX_SOURCES];
    unsigned count;
} peer_sources;

/* Writes the workload's edges, and seeded sources that each have a neighbour. */
bool peer_write_graph_file(const peer_workload *workload, FILE *file, bfs_error *error);

/* The caller frees the graph's ends, whatever the outcome. With `graph` NULL, only the sources. */
bool peer_read_graph_file(FILE *file, peer_graph *graph, peer_sources *sources, bfs_error *error);

#endif
