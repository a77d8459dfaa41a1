/* Whether a state is new is a coin toss to the branch predictor, so these loops have no branch on
 * it: they always store, and advance by 0 or 1. */
#include "parts/rank_table.h"

enum {
    LOOKAHEAD = 32 /* states between a prefetch and its use */
};

BFS_INLINE size_t insert_bit(uint64_t *bits, uint64_t rank) {
    const uint64_t bit = UINT64_C(1) << (rank % 64);
    uint64_t *place = &bits[rank / 64];
    const uint64_t word = *place;
    /* A plain store, but one that other threads may read meanwhile. */
    __atomic_store_n(place, word | bit, __ATOMIC_RELAXED);
    return (word & bit) == 0;
}

size_t bfs_bitmap_insert(uint64_t *bits, const uint64_t *ranks, size_t count, uint32_t *fresh) {
    size_t fresh_count = 0;
    size_t position = 0;
    for (; position + LOOKAHEAD < count; position++) {
        __builtin_prefetch(&bits[ranks[position + LOOKAHEAD] / 64]);
        fresh[fresh_count] = (uint32_t)position;
        fresh_count += insert_bit(bits, ranks[position]);
    }
    for (; position < count; position++) {
        fresh[fresh_count] = (uint32_t)position;
        fresh_count += insert_bit(bits, ranks[position]);
    }
    return fresh_count;
}

size_t bfs_distance_table_insert(uint32_t *table, uint32_t mark, const uint64_t *ranks,
                                 size_t count, uint32_t *fresh) {
    size_t fresh_count = 0;
    for (size_t position = 0; position < count; position++) {
        if (position + LOOKAHEAD < count) {
            __builtin_prefetch(&table[ranks[position + LOOKAHEAD]]);
        }
        uint32_t *entry = &table[ranks[position]];
        const uint32_t is_new = *entry == 0;
        *entry += is_new * mark;
        fresh[fresh_count] = (uint32_t)position;
        fresh_count += is_new;
    }
    return fresh_count;
}
