/* Writes a seeded edge list in the one form that igraph reads: two numbers a line. */
#include "peers/edge_file.h"

#include "parts/random.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>
#include <unistd.h>

enum {
    EDGES_A_VERTEX = 15
};

static bool write_edges(uint64_t edge_count, FILE *file) {
    const uint64_t vertex_count = edge_count / EDGES_A_VERTEX;
    bfs_random random = {1};
    for (uint64_t edge = 0; edge < edge_count; edge++) {
        const uint64_t from = edge == 0 ? 0 : bfs_random_below(&random, vertex_count);
        fprintf(file, "%" PRIu64 " %" PRIu64 "\n", from, bfs_random_below(&random, vertex_count));
    }
    /* The disk must be done with it before anything is timed. */
    return fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0;
}

FILE *peer_write_edge_file(uint64_t edge_count, bfs_error *error) {
    FILE *file = tmpfile();
    if (file != NULL && write_edges(edge_count, file)) {
        return file;
    }
    bfs_fail(error, BFS_FAULT_OTHER, "cannot write an edge list in /tmp: %s", strerror(errno));
    if (file != NULL) {
        (void)fclose(file);
    }
    return NULL;
}
