/* Seeded random numbers that are the same on every machine: SplitMix64 (Steele, Lea and Flood,
 * 2014). Stored seeds depend on this sequence, so it must never change. */
#ifndef BFSBENCH_RANDOM_H
#define BFSBENCH_RANDOM_H

#include <stdint.h>

typedef struct bfs_random {
    uint64_t state; /* begins as the seed */
} bfs_random;

#define BFS_RANDOM_STEP UINT64_C(0x9e3779b97f4a7c15)

static inline uint64_t bfs_random_mix(uint64_t value) {
    value = (value ^ (value >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    value = (value ^ (value >> 27)) * UINT64_C(0x94d049bb133111eb);
    return value ^ (value >> 31);
}

static inline uint64_t bfs_random_next(bfs_random *random) {
    random->state += BFS_RANDOM_STEP;
    return bfs_random_mix(random->state);
}

/* Uniform from 0 to bound - 1: draws from the uneven remainder of the range are thrown away. */
static inline uint64_t bfs_random_below(bfs_random *random, uint64_t bound) {
    const uint64_t uneven = (0 - bound) % bound;
    uint64_t draw = bfs_random_next(random);
    while (draw < uneven) {
        draw = bfs_random_next(random);
    }
    return draw % bound;
}

#endif
