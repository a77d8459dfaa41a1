/* Seeded random graphs as spaces, for what the real domains do not have: one-way moves, loops,
 * repeated edges, several starts and goals, and states of any width. */
#ifndef TESTS_TOY_SPACE_H
#define TESTS_TOY_SPACE_H

#include "bfsbench/query.h"

enum {
    TOY_MAX_VERTICES = 1500,
    TOY_MAX_DEGREE = 12,
    TOY_MAX_WORDS = 3,
    TOY_MAX_ENDS = 3
};

typedef struct toy_arcs {
    uint16_t degree[TOY_MAX_VERTICES];
    uint16_t heads[TOY_MAX_VERTICES][TOY_MAX_DEGREE];
} toy_arcs;

/* A state's last word is its vertex, so vertex 0 is the all-zero state. */
typedef struct toy_space {
    bfs_space space;
    bfs_query query;
    toy_arcs out;
    toy_arcs in;
    bfs_word starts[TOY_MAX_ENDS * TOY_MAX_WORDS];
    bfs_word goals[TOY_MAX_ENDS * TOY_MAX_WORDS];
} toy_space;

/* The caller frees it. */
toy_space *toy_space_create(uint64_t seed);

#endif
