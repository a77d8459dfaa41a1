/* What a peer is given and what it brings back. Each peer is one file with one such function. */
#ifndef PEERS_PEER_H
#define PEERS_PEER_H

#include "bfsbench/base.h"

BFS_BEGIN_DECLARATIONS

enum {
    PEER_LOCK_DIGITS = 10,
    PEER_MAX_WHEELS = 9, /* so that a code fits 32 bits */
    PEER_MAX_CELLS = 16, /* so that a board fits 64 bits */
    PEER_MAX_LAYERS = 256
};

typedef enum peer_domain {
    PEER_SLIDING,
    PEER_LOCK
} peer_domain;

/* Prepared outside the timer. The task is to count the states at each distance from the start. */
typedef struct peer_problem {
    peer_domain domain;
    const struct bfs_space *space; /* for `fused`, which inlines our own moves */
    uint64_t start;       /* the code as a number, or four bits a cell from the lowest bits up */
    uint64_t state_bound; /* no search reaches more states */

    unsigned cells;
    uint8_t degree[PEER_MAX_CELLS];
    uint8_t neighbours[PEER_MAX_CELLS][4];

    unsigned wheels;
    const uint64_t *dead_bits; /* one bit a code; NULL if there are no dead ends */
} peer_problem;

typedef struct peer_layers {
    uint64_t sizes[PEER_MAX_LAYERS];
    size_t count;
} peer_layers;

/* The whole call is timed, so it frees all that it allocates. False if it could not finish. */
typedef bool peer_function(const peer_problem *problem, peer_layers *layers);

peer_function peer_string_set;
peer_function peer_absl;
peer_function peer_absl_reserved;
peer_function peer_fused_ring;

/* Times the loading of an undirected edge list, and then counts the layers from vertex 0. */
typedef bool peer_load_function(const char *path, double *seconds, peer_layers *layers);

peer_load_function peer_igraph;

/* Seconds on the one clock that times every contender. */
double peer_now(void);

/* The compiler, flags and libraries behind the peers. */
extern const char peer_cxx_build[];
extern const char peer_absl_version[];
extern const char peer_igraph_version[];

static inline bool peer_add_layer(peer_layers *layers, uint64_t size) {
    if (layers->count == PEER_MAX_LAYERS) {
        return false;
    }
    layers->sizes[layers->count++] = size;
    return true;
}

static inline bool peer_is_dead(const peer_problem *problem, uint64_t code) {
    return problem->dead_bits != NULL && ((problem->dead_bits[code / 64] >> (code % 64)) & 1) != 0;
}

BFS_END_DECLARATIONS

#endif
