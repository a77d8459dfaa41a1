/* One of several owners, threads or processes, among whom a search divides its states.
 *
 * An owner alone marks and expands its states. It marks them in a bitmap if the search uses ranks,
 * and else in a hash set of its own. Layer 0 of its log stays empty, and the starts are layer 1.
 */
#ifndef PARTS_OWNER_H
#define PARTS_OWNER_H

#include "parts/hash.h"
#include "parts/recent_layers.h"

/* An entry for the options of an engine that has owners. */
#define BFS_VISITED_OPTION                                                                         \
    { "visited", "auto|bits|hash", "a bit for each rank if that pays, or always, or hash sets" }

/* States, and their ranks if the search uses those. Where a state is its rank they may be one
 * array. */
typedef struct bfs_items {
    bfs_word *states;
    uint64_t *ranks;
    size_t count;
} bfs_items;

/* For a bitmap that holds only some ranges of ranks: a rank's bit is at
 * rank + offsets[rank >> shift], modulo 2^64. Without offsets it is at the rank itself. */
typedef struct bfs_parcels {
    uint64_t *offsets;
    unsigned shift;
} bfs_parcels;

typedef struct bfs_owner {
    bfs_recent_layers recent; /* with ranks, its set stays empty */
    uint64_t *visited;        /* the bitmap, or NULL */
    bfs_log_reader parents;   /* what is left of its frontier */
    bfs_children children;
    uint64_t *ranks;     /* one for each child */
    uint32_t *positions; /* the children that were new */
    bool uses_avx2;

    uint64_t expanded; /* the engine collects and clears these three */
    uint64_t generated;
    uint64_t reached;
} bfs_owner;

BFS_INLINE uint64_t bfs_bit_of_rank(bfs_parcels parcels, uint64_t rank) {
    return parcels.offsets != NULL ? rank + parcels.offsets[rank >> parcels.shift] : rank;
}

BFS_INLINE void bfs_copy_item(const bfs_items *target, size_t place, const bfs_items *source,
                              size_t index, size_t words) {
    bfs_state_copy(target->states + place * words, source->states + index * words, words);
    if (source->ranks != NULL) {
        target->ranks[place] = source->ranks[index];
    }
}

/* A spot on a circle, of which each owner has an arc. It is not from the hash of the visited set,
 * or each owner would use only a part of its slots. */
BFS_INLINE uint32_t bfs_spot_of_state(const bfs_word *state, size_t words) {
    return (uint32_t)(bfs_hash_fibonacci(state, words) >> 32);
}

/* The shift from a rank to its parcel, whose bits fill whole cache lines. */
unsigned bfs_parcel_shift(uint64_t rank_count, uint64_t most_parcels);

/* The choice of a bitmap, and the plan of one process, leaving mail and threads aside. */
bool bfs_owners_use_ranks(const bfs_run *run, unsigned processes);
bfs_plan bfs_owners_plan(const bfs_run *run, unsigned processes);

/* What one owner needs for its children. */
double bfs_owner_buffer_bytes(const bfs_space *space);

/* False, here and below, when the run has ended. */
bool bfs_owner_open(bfs_owner *owner, bfs_run *run, uint64_t *visited);

/* Expands the next parents into `children`, and returns the number of those. */
size_t bfs_owner_expand(bfs_owner *owner);

/* Copies starts into `children`, from the `first` one on, and returns how many. */
size_t bfs_owner_copy_starts(bfs_owner *owner, size_t first);

/* Ranks some children and drops those whose bit is set. Without a bitmap, all stay. */
bfs_items bfs_owner_sift(bfs_owner *owner, bfs_parcels parcels, bfs_word *states, size_t count);

/* Marks no more states than it has room for children; their `ranks` are the positions of their
 * bits. Moves the new states, from `positions`, to the front, and returns their number. */
size_t bfs_owner_mark(bfs_owner *owner, bfs_items items);

/* Adds new states that it owns to the next frontier. */
bool bfs_owner_log(bfs_owner *owner, const bfs_word *states, size_t count);

static inline bool bfs_owner_take_in(bfs_owner *owner, bfs_items items) {
    return bfs_owner_log(owner, items.states, bfs_owner_mark(owner, items));
}

/* The children become the parents. */
bool bfs_owner_turn_over(bfs_owner *owner);

bool bfs_owner_visit_parents(const bfs_owner *owner);

/* These two return a state in its log, or NULL: a goal among the parents, and a state that has a
 * move to `child`, which lies at `depth`. */
const bfs_word *bfs_owner_find_goal(const bfs_owner *owner);
const bfs_word *bfs_owner_find_parent(const bfs_owner *owner, const bfs_word *child,
                                      uint64_t depth);

#endif
