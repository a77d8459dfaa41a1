/* The Towers of Hanoi. A state has a field for each disc, the smallest lowest, that holds its peg.
 * Where the pegs fill their field, as four do, that is already a dense rank. */
#ifndef HANOI_TOWERS_H
#define HANOI_TOWERS_H

#include "bfsbench/domain.h"

enum {
    HANOI_MIN_PEGS = 3,
    HANOI_MAX_PEGS = 16,
    HANOI_MAX_DISCS = 31,
    HANOI_CHUNK_BITS = 12 /* whole fields of 2, 3 or 4 bits */
};

typedef struct hanoi_towers {
    bfs_space space;
    unsigned pegs;
    unsigned discs;
    unsigned field_bits;
    bfs_word ones; /* the lowest bit of each disc's field */
    uint64_t chunk_radix;
    uint16_t chunk_ranks[1 << HANOI_CHUNK_BITS];
} hanoi_towers;

static inline unsigned bfs_hanoi_peg(const hanoi_towers *towers, bfs_word state, unsigned disc) {
    return (unsigned)(state >> (disc * towers->field_bits)) & ((1U << towers->field_bits) - 1);
}

/* towers.c */
unsigned bfs_hanoi_most_discs(unsigned pegs);
void bfs_hanoi_init(hanoi_towers *towers, unsigned pegs, unsigned discs);
bfs_word bfs_hanoi_unrank(const hanoi_towers *towers, uint64_t rank);

/* output.c */
bfs_state_name_function bfs_hanoi_state_name;
bfs_move_name_function bfs_hanoi_move_name;
void bfs_hanoi_write(const bfs_instance *instance, FILE *out);
void bfs_hanoi_draw(const bfs_instance *instance, const bfs_result *result, FILE *out);

#endif
