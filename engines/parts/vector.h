/* Four words at a time, written once and compiled twice.
 *
 * A kernel is a BFS_INLINE function on bfs_vector. One plain wrapper makes its portable twin, and
 * one marked BFS_AVX2 makes the code that is chosen at run time. Vectors never cross a call, whose
 * convention would differ between the two.
 */
#ifndef PARTS_VECTOR_H
#define PARTS_VECTOR_H

#include "bfsbench/base.h"

#ifdef __x86_64__
#define BFS_AVX2 __attribute__((target("avx2,bmi,bmi2,popcnt")))
#else
#define BFS_AVX2
#endif

enum {
    BFS_LANES = 4
};

typedef uint64_t bfs_vector __attribute__((vector_size(32), aligned(8), may_alias));

static inline bool bfs_cpu_has_avx2(void) {
#ifdef __x86_64__
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") &&
           __builtin_cpu_supports("bmi2") && __builtin_cpu_supports("popcnt");
#else
    return false;
#endif
}

BFS_INLINE const bfs_vector *bfs_load_at(const uint64_t *words) {
    return (const bfs_vector *)words;
}

BFS_INLINE bfs_vector *bfs_store_at(uint64_t *words) {
    return (bfs_vector *)words;
}

/* `count` is a multiple of BFS_LANES. */
BFS_INLINE void bfs_or_words(uint64_t *target, const uint64_t *source, size_t count) {
    for (size_t word = 0; word < count; word += BFS_LANES) {
        *bfs_store_at(target + word) |= *bfs_load_at(source + word);
    }
}

/* `count` is at least BFS_LANES. Told the size of a memcpy, gcc would use a string instruction,
 * which is slow to start; the empty assembly keeps it from seeing one here. */
BFS_INLINE void bfs_copy_words(uint64_t *target, const uint64_t *source, size_t count) {
    for (size_t word = 0; word + BFS_LANES < count; word += BFS_LANES) {
        *bfs_store_at(target + word) = *bfs_load_at(source + word);
        __asm__("" : "+r"(source));
    }
    *bfs_store_at(target + count - BFS_LANES) = *bfs_load_at(source + count - BFS_LANES);
}

BFS_INLINE bool bfs_any_bit(const uint64_t *words, size_t count) {
    bfs_vector bits = {0};
    for (size_t word = 0; word < count; word += BFS_LANES) {
        bits |= *bfs_load_at(words + word);
    }
    return (bits[0] | bits[1] | bits[2] | bits[3]) != 0;
}

#endif
