/* Small graphs as spaces, for what real domains seldom have: one-way moves, loops, repeated arcs,
 * several starts and goals, and states of any width. */
#ifndef CHECK_TOY_H
#define CHECK_TOY_H

#include "bfsbench/query.h"

enum {
    BFS_TOY_MAX_VERTICES = 1500,
    BFS_TOY_MAX_ARCS = 4 * BFS_TOY_MAX_VERTICES,
    BFS_TOY_MAX_WORDS = 3,
    BFS_TOY_MAX_ENDS = 32
};

typedef enum bfs_toy_trait {
    BFS_TOY_RANKS,
    BFS_TOY_PREDECESSORS,
    BFS_TOY_UNDIRECTED,    /* each arc leads both ways */
    BFS_TOY_GOAL_FUNCTION, /* in place of the list */
    BFS_TOY_HIGH_BITS,     /* the vertex lies in the top 16 bits of its word */
    BFS_TOY_ADJACENCY,     /* arrays; a state is then its rank, whatever else is asked for */
    BFS_TOY_TRAIT_COUNT
} bfs_toy_trait;

typedef struct bfs_toy_arc {
    uint16_t tail;
    uint16_t head;
} bfs_toy_arc;

typedef struct bfs_toy_ends {
    size_t count;
    uint16_t vertices[BFS_TOY_MAX_ENDS];
} bfs_toy_ends;

/* A graph as plain data, which may be copied and edited. Moves are in the order of the arcs. */
typedef struct bfs_sketch {
    size_t vertex_count;
    size_t state_words;
    bool has[BFS_TOY_TRAIT_COUNT];
    bfs_toy_ends starts;
    bfs_toy_ends goals;
    size_t arc_count;
    bfs_toy_arc arcs[BFS_TOY_MAX_ARCS];
} bfs_sketch;

typedef struct bfs_toy_rows {
    uint32_t starts[BFS_TOY_MAX_VERTICES + 2];
    uint32_t neighbours[2 * BFS_TOY_MAX_ARCS];
} bfs_toy_rows;

/* A state's last word holds its vertex and the others are zero, so vertex 0 is all zeros. */
typedef struct bfs_toy {
    bfs_space space;
    bfs_query query;
    bfs_sketch sketch;
    unsigned shift;
    bfs_toy_rows out;
    bfs_toy_rows in;
    uint64_t has_arcs_in[BFS_TOY_MAX_VERTICES / 64 + 1];
    uint32_t likely_parents[BFS_TOY_MAX_VERTICES];
    bfs_word starts[BFS_TOY_MAX_ENDS * BFS_TOY_MAX_WORDS];
    bfs_word goals[BFS_TOY_MAX_ENDS * BFS_TOY_MAX_WORDS];
} bfs_toy;

/* Unless it is there already. There must be room. */
void bfs_toy_ends_add(bfs_toy_ends *ends, uint16_t vertex);

void bfs_sketch_at_random(bfs_sketch *sketch, uint64_t seed, size_t most_vertices);

/* The caller frees a toy. NULL if memory runs out. */
bfs_toy *bfs_toy_build(const bfs_sketch *sketch);

/* A random one, which is large for every fourth seed. */
bfs_toy *bfs_toy_create(uint64_t seed);

#endif
