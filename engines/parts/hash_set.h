/* A set of states: open addressing, linear probing, at most three quarters full.
 *
 * A slot of zeros is empty, and the all-zero state is a flag of its own. The slot comes from the
 * hash's top bits, so doubling the table streams through it in order.
 */
#ifndef PARTS_HASH_SET_H
#define PARTS_HASH_SET_H

#include "bfsbench/engine.h"

/* An entry for the options of an engine that uses the set. */
#define BFS_HASH_OPTION                                                                            \
    { "hash", "xxh3|xxh64|fibonacci|fnv1a", "the hash function of the visited set" }

typedef struct bfs_hash_set {
    bfs_run *run;
    size_t words;
    bfs_word *slots;
    size_t capacity; /* a power of two */
    unsigned shift;  /* from a hash to its slot */
    int hash;        /* a bfs_hash */
    size_t count;
    bool has_zero;
    bool probes_lines; /* see hash_probe.h */
} bfs_hash_set;

/* The most bytes a state takes on average, for plans: the table is half full, and its half-sized
 * predecessor lives on while it grows. */
static inline double bfs_hash_set_bytes_per_state(const bfs_space *space) {
    return 3.0 * (double)(space->state_words * sizeof(bfs_word));
}

/* A set that holds these states. False, here and below, when the run has ended. */
bool bfs_hash_set_open(bfs_hash_set *set, bfs_run *run, const bfs_word *states, size_t count);
void bfs_hash_set_free(bfs_hash_set *set);

/* Empties the set, and gives it this many slots at least. The old table goes first. */
bool bfs_hash_set_clear(bfs_hash_set *set, size_t least_capacity);

static inline bool bfs_hash_set_has_room(const bfs_hash_set *set, size_t count) {
    return count <= set->capacity / 4 * 3;
}

/* Makes room for `more` states beyond those it holds. After a failure the set is spoilt. */
bool bfs_hash_set_reserve(bfs_hash_set *set, size_t more);

/* Adds the states, for which there must be room. Writes the positions of those that were new to
 * `fresh`, which has `count` places, and returns their number. */
size_t bfs_hash_set_insert(bfs_hash_set *set, const bfs_word *states, size_t count,
                           uint32_t *fresh);

/* The same for one state, with nothing prefetched. True if it was new. */
bool bfs_hash_set_add(bfs_hash_set *set, const bfs_word *state);

/* The position of the first state that the set holds, or `count`. */
size_t bfs_hash_set_find_first(const bfs_hash_set *set, const bfs_word *states, size_t count);

#endif
