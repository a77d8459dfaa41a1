/* A permutation puzzle as the user states it: generators, and perhaps a start. */
#ifndef CAYLEY_CAYLEY_H
#define CAYLEY_CAYLEY_H

#include "permutation/permutation.h"

typedef struct cayley_statement {
    bfs_loader *loader;
    permutation_move *moves; /* each fixes the positions that it does not mention */
    size_t move_count;
    size_t move_capacity;
    uint64_t size;          /* by --size, a list or the start; 0 while none has said */
    unsigned largest_point; /* in any cycle */
    uint64_t largest_point_line;
    bool adds_inverses;
    permutation_row start; /* of length 0 when there is none */
} cayley_statement;

/* Appends a move that changes nothing yet. With an empty name it is called g1, g2 and so on. */
permutation_move *bfs_cayley_add_move(cayley_statement *statement, uint64_t line, bfs_span name);

bool bfs_cayley_read_file(cayley_statement *statement);

/* Reads --generators and --start, where given. */
bool bfs_cayley_read_options(cayley_statement *statement);

#endif
