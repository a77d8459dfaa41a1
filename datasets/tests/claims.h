/* Checks of what a space claims, on states that its starts reach. Each fails the running test. */
#ifndef TESTS_CLAIMS_H
#define TESTS_CLAIMS_H

#include "bfsbench/bitmap_map.h"

/* Ranks are distinct and in range, and unrank inverts them. */
void assert_ranks_hold(const bfs_space *space, const bfs_word *states, size_t count);

/* Batches equal single expansions, moves have names, and predecessors mirror successors. */
void assert_moves_hold(const bfs_space *space, const bfs_word *states, size_t count);

/* Positions invert, and each kernel's image of one state is exactly that state's children. */
void assert_bitmap_map_holds(const bfs_space *space, const bfs_query *query, const bfs_word *states,
                             size_t count);

#endif
