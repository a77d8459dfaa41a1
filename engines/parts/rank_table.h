/* Visited sets that are indexed by rank: one bit a state, or one distance a state.
 *
 * Both insert functions mark the ranks, write the positions of those that were new to `fresh`,
 * which has `count` places, and return their number.
 */
#ifndef PARTS_RANK_TABLE_H
#define PARTS_RANK_TABLE_H

#include "bfsbench/space.h"

static inline bool bfs_bit_is_set(const uint64_t *bits, uint64_t position) {
    return (bits[position / 64] >> (position % 64) & 1) != 0;
}

static inline void bfs_bit_set(uint64_t *bits, uint64_t position) {
    bits[position / 64] |= UINT64_C(1) << (position % 64);
}

/* The states' ranks: the states themselves if they are that already, else written to `buffer`. */
static inline const uint64_t *bfs_ranks_of(const bfs_space *space, const bfs_word *states,
                                           size_t count, uint64_t *buffer) {
    if (space->state_is_rank) {
        return states;
    }
    space->rank(space, states, count, buffer);
    return buffer;
}

size_t bfs_bitmap_insert(uint64_t *bits, const uint64_t *ranks, size_t count, uint32_t *fresh);

/* An entry is 0 until it is reached, so the table needs no filling; `mark` is the depth + 1. */
size_t bfs_distance_table_insert(uint32_t *table, uint32_t mark, const uint64_t *ranks,
                                 size_t count, uint32_t *fresh);

#endif
