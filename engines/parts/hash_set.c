/* The hash set's loops. Each is compiled for states of one word, of two, and of any number. */
#include "parts/hash_set.h"

#include "parts/state.h"

enum {
    FIRST_CAPACITY_BITS = 8,
    LOOKAHEAD = 32,               /* states between a prefetch and its use; a power of two */
    SLOTS_BETWEEN_POLLS = 1 << 16 /* growing a large table takes seconds */
};

/* The slot that holds the state, or the empty one where it belongs. */
BFS_INLINE bfs_word *probe(const bfs_hash_set *set, size_t home, const bfs_word *state,
                           size_t words) {
    const size_t mask = set->capacity - 1;
    for (size_t index = home;; index = (index + 1) & mask) {
        bfs_word *slot = set->slots + index * words;
        if (bfs_state_equal(slot, state, words) || bfs_state_is_zero(slot, words)) {
            return slot;
        }
    }
}

/* The homes of the next LOOKAHEAD states, whose slots are on their way from memory. */
typedef struct lookahead {
    size_t homes[LOOKAHEAD];
    const bfs_word *states;
    size_t count;
} lookahead;

BFS_INLINE void request_slot(lookahead *ahead, const bfs_hash_set *set, size_t position,
                             size_t words) {
    if (position < ahead->count) {
        const size_t home = bfs_hash_set_home(set, ahead->states + position * words, words);
        ahead->homes[position % LOOKAHEAD] = home;
        __builtin_prefetch(set->slots + home * words);
    }
}

BFS_INLINE void start_lookahead(lookahead *ahead, const bfs_hash_set *set, const bfs_word *states,
                                size_t count, size_t words) {
    ahead->states = states;
    ahead->count = count;
    for (size_t position = 0; position < LOOKAHEAD && position < count; position++) {
        request_slot(ahead, set, position, words);
    }
}

BFS_INLINE bfs_word *next_slot(lookahead *ahead, const bfs_hash_set *set, size_t position,
                               size_t words) {
    const size_t home = ahead->homes[position % LOOKAHEAD];
    request_slot(ahead, set, position + LOOKAHEAD, words);
    return probe(set, home, ahead->states + position * words, words);
}

BFS_INLINE size_t insert(bfs_hash_set *target, const bfs_word *states, size_t count,
                         uint32_t *fresh, size_t words) {
    bfs_hash_set set = *target; /* a copy stays in registers while slots are written */
    lookahead ahead;
    size_t fresh_count = 0;
    start_lookahead(&ahead, &set, states, count, words);
    for (size_t position = 0; position < count; position++) {
        const bfs_word *state = states + position * words;
        bfs_word *slot = next_slot(&ahead, &set, position, words);
        if (bfs_state_is_zero(slot, words) && !(bfs_state_is_zero(state, words) && set.has_zero)) {
            set.has_zero |= bfs_state_is_zero(state, words);
            bfs_state_copy(slot, state, words);
            fresh[fresh_count++] = (uint32_t)position;
        }
    }
    target->has_zero = set.has_zero;
    target->count += fresh_count;
    return fresh_count;
}

size_t bfs_hash_set_insert(bfs_hash_set *set, const bfs_word *states, size_t count,
                           uint32_t *fresh) {
    switch (set->words) {
    case 1:
        return insert(set, states, count, fresh, 1);
    case 2:
        return insert(set, states, count, fresh, 2);
    default:
        return insert(set, states, count, fresh, set->words);
    }
}

BFS_INLINE size_t find_first(const bfs_hash_set *set, const bfs_word *states, size_t count,
                             size_t words) {
    lookahead ahead;
    start_lookahead(&ahead, set, states, count, words);
    for (size_t position = 0; position < count; position++) {
        const bfs_word *slot = next_slot(&ahead, set, position, words);
        const bool is_zero = bfs_state_is_zero(states + position * words, words);
        if (is_zero ? set->has_zero : !bfs_state_is_zero(slot, words)) {
            return position;
        }
    }
    return count;
}

size_t bfs_hash_set_find_first(const bfs_hash_set *set, const bfs_word *states, size_t count) {
    switch (set->words) {
    case 1:
        return find_first(set, states, count, 1);
    case 2:
        return find_first(set, states, count, 2);
    default:
        return find_first(set, states, count, set->words);
    }
}

BFS_INLINE bool move_states(const bfs_hash_set *old, const bfs_hash_set *grown, size_t words) {
    for (size_t index = 0; index < old->capacity; index++) {
        const bfs_word *state = old->slots + index * words;
        if (!bfs_state_is_zero(state, words)) {
            const size_t home = bfs_hash_set_home(grown, state, words);
            bfs_state_copy(probe(grown, home, state, words), state, words);
        }
        if ((index + 1) % SLOTS_BETWEEN_POLLS == 0 && !bfs_keep_going(old->run)) {
            return false;
        }
    }
    return true;
}

static bool has_room(const bfs_hash_set *set, size_t more) {
    return set->count + more <= set->capacity / 4 * 3;
}

bool bfs_hash_set_reserve(bfs_hash_set *set, size_t more) {
    if (set->slots != NULL && has_room(set, more)) {
        return true;
    }
    const bfs_hash_set old = *set;
    bfs_hash_set grown = *set;
    while (!has_room(&grown, more)) {
        grown.capacity *= 2;
        grown.shift--;
    }
    grown.slots =
        bfs_allocate(set->run, BFS_MEMORY_VISITED, grown.capacity, set->words * sizeof(bfs_word));
    if (grown.slots == NULL) {
        return false;
    }
    if (old.slots != NULL &&
        !(old.words == 1 ? move_states(&old, &grown, 1) : move_states(&old, &grown, old.words))) {
        return false;
    }
    bfs_free(set->run, old.slots);
    *set = grown;
    return true;
}

bool bfs_hash_set_open(bfs_hash_set *set, bfs_run *run, const bfs_word *states, size_t count) {
    *set = (bfs_hash_set){
        .run = run,
        .words = run->space->state_words,
        .capacity = 1 << FIRST_CAPACITY_BITS,
        .shift = 64 - FIRST_CAPACITY_BITS,
    };
    if (!bfs_hash_set_reserve(set, count)) {
        return false;
    }
    for (size_t position = 0; position < count; position++) {
        uint32_t fresh = 0;
        bfs_hash_set_insert(set, states + position * set->words, 1, &fresh);
    }
    return true;
}
