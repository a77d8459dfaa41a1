/* Finding a state's place in the hash set: slot by slot, or a cache line at a time with AVX2.
 *
 * Whether a probe goes on to the next slot is a coin toss, and each wrong guess costs more than the
 * hash. The AVX2 twin starts at a line's first slot and compares all eight, which nearly always
 * settles it without a guess. The zero state is not for these functions.
 */
#ifndef PARTS_HASH_PROBE_H
#define PARTS_HASH_PROBE_H

#include "parts/hash.h"
#include "parts/hash_set.h"
#include "parts/state.h"
#include "parts/vector.h"

enum {
    BFS_LINE_SLOTS = 8,
    BFS_HASH_LOOKAHEAD = 32 /* states between a prefetch and its use; a power of two */
};

typedef struct bfs_probe {
    bool is_absent;
    bfs_word *vacancy; /* where an absent state belongs */
} bfs_probe;

typedef bfs_probe bfs_probe_function(const bfs_hash_set *set, size_t home, const bfs_word *state,
                                     size_t words);

BFS_INLINE size_t bfs_hash_set_home(const bfs_hash_set *set, const bfs_word *state, size_t words) {
    return bfs_hash_state((bfs_hash)set->hash, state, words) >> set->shift;
}

static inline bfs_probe bfs_probe_slots(const bfs_hash_set *set, size_t home, const bfs_word *state,
                                        size_t words) {
    for (size_t index = home;; index = (index + 1) & (set->capacity - 1)) {
        bfs_word *slot = set->slots + index * words;
        if (bfs_state_equal(slot, state, words)) {
            return (bfs_probe){false, slot};
        }
        if (bfs_state_is_zero(slot, words)) {
            return (bfs_probe){true, slot};
        }
    }
}

#ifdef __x86_64__

#include <immintrin.h>

/* For one-word states. A line fills from its first slot, so its first empty one is the vacancy. */
BFS_AVX2 static inline bfs_probe bfs_probe_lines(const bfs_hash_set *set, size_t home,
                                                 const bfs_word *state, size_t words) {
    (void)words;
    const bfs_word wanted = *state;
    for (size_t index = home & ~(size_t)(BFS_LINE_SLOTS - 1);;
         index = (index + BFS_LINE_SLOTS) & (set->capacity - 1)) {
        bfs_word *line = set->slots + index;
        const bfs_vector low = *bfs_load_at(line);
        const bfs_vector high = *bfs_load_at(line + BFS_LANES);
        const int matches = _mm256_movemask_pd((__m256d)((low == wanted) | (high == wanted)));
        const int empties = _mm256_movemask_pd((__m256d)(low == 0)) |
                            _mm256_movemask_pd((__m256d)(high == 0)) << BFS_LANES;
        if (__builtin_expect((matches | empties) != 0, 1)) {
            return (bfs_probe){matches == 0,
                               line + BFS_LINE_SLOTS - __builtin_popcount((unsigned)empties)};
        }
    }
}

#else

#define bfs_probe_lines bfs_probe_slots

#endif

/* Stores an absent state without a branch: a present one goes to `sink` instead. */
BFS_INLINE void bfs_probe_store(bfs_probe probe, const bfs_word *state, bfs_word *sink) {
    bfs_word *const targets[2] = {sink, probe.vacancy};
    *targets[probe.is_absent] = *state;
}

#endif
