/* Writes a seeded edge list in the one form that igraph reads: two numbers a line. */
#include "peers/edge_file.h"

#include "bfsbench/random.h"
#include "peers/scratch.h"

#include <inttypes.h>

enum {
    EDGES_A_VERTEX = 15
};

bool peer_write_edge_file(uint64_t edge_count, FILE *file, bfs_error *error) {
    const uint64_t vertex_count = edge_count / EDGES_A_VERTEX;
    bfs_random random = {1};
    for (uint64_t edge = 0; edge < edge_count; edge++) {
        const uint64_t from = edge == 0 ? 0 : bfs_random_below(&random, vertex_count);
        fprintf(file, "%" PRIu64 " %" PRIu64 "\n", from, bfs_random_below(&random, vertex_count));
    }
    return peer_finish_scratch(file, error);
}
