/* Permutations of distinct values on bitmaps, 120 to a cell of two words.
 *
 * A state is numbered by where its values lie: each value's digit counts the free positions before
 * its own, once the smaller values have been placed. The digits split into three levels:
 *
 *     block   all values but the last seven
 *     cell    the next two: 7 * 6 cells
 *     bit     the last five: 5! bits, 60 to a word
 *
 * A move permutes positions, whatever values lie on them. So it takes a whole block to one other
 * block, and rearranges it by what it does to the order of the seven free positions. That in turn
 * takes each cell to one other cell, and permutes its bits by what it does to the order of the last
 * five, which byte tables do for all 120 states at once.
 */
#ifndef PERMUTATION_BITMAP_H
#define PERMUTATION_BITMAP_H

#include "permutation/permutation.h"

enum {
    PERMUTATION_MAX_MAPPED = 16,
    PERMUTATION_BLOCK_VALUES = 7,
    PERMUTATION_CELL_VALUES = 5,
    PERMUTATION_BLOCK_CELLS = 7 * 6,
    PERMUTATION_BLOCK_WORDS = 2 * PERMUTATION_BLOCK_CELLS,
    PERMUTATION_WORD_BITS = 60
};

/* Distinct positions in a row of `length`: where the first `count` values lie. */
typedef struct permutation_places {
    unsigned length;
    unsigned count;
    uint8_t at[PERMUTATION_MAX_MAPPED];
} permutation_places;

static inline uint64_t bfs_places_number(const permutation_places *places) {
    uint64_t free_before = UINT64_C(0xfedcba9876543210); /* a nibble for each position */
    uint64_t number = 0;
    for (unsigned value = 0; value < places->count; value++) {
        const unsigned shift = 4U * places->at[value];
        number = number * (places->length - value) + (free_before >> shift & 15);
        free_before -= UINT64_C(0x1111111111111110) << shift;
    }
    return number;
}

/* The inverse of that. The positions that stay free follow the first `count`, in rising order. */
permutation_places bfs_places_at(uint64_t number, unsigned length, unsigned count);

/* bitmap_kernel.c */
const void *bfs_permutation_prepare(const bfs_space *space, bfs_run *run);
size_t bfs_permutation_feeds(const bfs_space *space, const void *tables, uint64_t block,
                             uint64_t *fed);
bfs_image_function bfs_permutation_image;

#endif
