/* part/hash/VARIANT: the throughput of hash functions on one-word states. An item is one hash. */
#include "micro/groups.h"

#include "bfsbench/random.h"
#include "micro/shim.h"
#include "parts/hash.h"

#include <zlib.h>

enum {
    BATCH = 4096
};

typedef uint64_t hash_function(const bfs_word *state);

static inline uint64_t xxh3_inlined(const bfs_word *state) {
    return XXH3_64bits(state, sizeof *state);
}

/* A call with a length that the compiler cannot see, as into the shared library. */
static inline uint64_t xxh3_called(const bfs_word *state) {
    static XXH64_hash_t (*const volatile function)(const void *, size_t) = XXH3_64bits;
    return function(state, sizeof *state);
}

__attribute__((nonnull)) static inline uint64_t xxh64_inlined(const bfs_word *state) {
    return XXH64(state, sizeof *state, 0);
}

static inline uint64_t fibonacci(const bfs_word *state) {
    return bfs_hash_fibonacci(state, 1);
}

static inline uint64_t fnv1a(const bfs_word *state) {
    return bfs_hash_fnv1a(state, 1);
}

static inline uint64_t zlib_crc32(const bfs_word *state) {
    return crc32(0, (const Bytef *)state, sizeof *state);
}

/* Always inlined, so that each variant's loop holds its own hash function. */
BFS_INLINE uint64_t measure(micro_timer *timer, hash_function *hash) {
    bfs_word states[BATCH];
    uint64_t hashes[BATCH];
    bfs_random random = {1};
    for (size_t i = 0; i < BATCH; i++) {
        states[i] = bfs_random_next(&random);
    }
    while (micro_keep_running(timer)) {
        micro_touch(states);
        for (size_t i = 0; i < BATCH; i++) {
            hashes[i] = hash(&states[i]);
        }
        micro_touch(hashes);
    }
    return BATCH;
}

typedef enum variant {
    XXH3_INLINED,
    XXH3_CALLED,
    XXH64_INLINED,
    FIBONACCI,
    FNV1A,
    ZLIB_CRC32,
    VARIANT_COUNT
} variant;

static const char *const names[VARIANT_COUNT] = {"xxh3-inlined", "xxh3-called", "xxh64-inlined",
                                                 "fibonacci",    "fnv1a",       "zlib-crc32"};

static uint64_t measure_variant(micro_timer *timer, const void *name, bfs_error *error) {
    switch ((const char *const *)name - names) {
    case XXH3_INLINED:
        return measure(timer, xxh3_inlined);
    case XXH3_CALLED:
        return measure(timer, xxh3_called);
    case XXH64_INLINED:
        return measure(timer, xxh64_inlined);
    case FIBONACCI:
        return measure(timer, fibonacci);
    case FNV1A:
        return measure(timer, fnv1a);
    case ZLIB_CRC32:
        return measure(timer, zlib_crc32);
    default:
        return bfs_fail(error, BFS_FAULT_OTHER, "this variant has no function");
    }
}

void micro_register_hashes(void) {
    for (size_t i = 0; i < VARIANT_COUNT; i++) {
        micro_register("part", "hash", names[i], measure_variant, &names[i]);
    }
}
