/* The hash set's loops, compiled for each probe and for states of one, two or any number of words.
 */
#include "parts/hash_probe.h"

#include <string.h>

enum {
    FIRST_CAPACITY_BITS = 8,
    MOVED_AT_ONCE = 512
};

/* The homes of the next few states, whose slots are on their way from memory. */
typedef struct lookahead {
    size_t homes[BFS_HASH_LOOKAHEAD];
    const bfs_word *states;
    size_t count;
} lookahead;

BFS_INLINE void request_slot(lookahead *ahead, const bfs_hash_set *set, size_t position,
                             size_t words) {
    if (position < ahead->count) {
        const size_t home = bfs_hash_set_home(set, ahead->states + position * words, words);
        ahead->homes[position % BFS_HASH_LOOKAHEAD] = home;
        __builtin_prefetch(set->slots + home * words);
    }
}

BFS_INLINE void start_lookahead(lookahead *ahead, const bfs_hash_set *set, const bfs_word *states,
                                size_t count, size_t words) {
    ahead->states = states;
    ahead->count = count;
    for (size_t position = 0; position < BFS_HASH_LOOKAHEAD && position < count; position++) {
        request_slot(ahead, set, position, words);
    }
}

BFS_INLINE size_t next_home(lookahead *ahead, const bfs_hash_set *set, size_t position,
                            size_t words) {
    const size_t home = ahead->homes[position % BFS_HASH_LOOKAHEAD];
    request_slot(ahead, set, position + BFS_HASH_LOOKAHEAD, words);
    return home;
}

BFS_INLINE size_t insert(bfs_hash_set *target, const bfs_word *states, size_t count,
                         uint32_t *fresh, size_t words, bfs_probe_function *find) {
    const bfs_hash_set set = *target; /* a copy stays in registers while slots are written */
    lookahead ahead;
    bfs_word sink = 0;
    size_t fresh_count = 0;
    start_lookahead(&ahead, &set, states, count, words);
    for (size_t position = 0; position < count; position++) {
        const bfs_word *state = states + position * words;
        const size_t home = next_home(&ahead, &set, position, words);
        fresh[fresh_count] = (uint32_t)position;
        if (__builtin_expect(bfs_state_is_zero(state, words), 0)) {
            fresh_count += !target->has_zero;
            target->has_zero = true;
            continue;
        }
        const bfs_probe probe = find(&set, home, state, words);
        fresh_count += probe.is_absent;
        if (words == 1) {
            bfs_probe_store(probe, state, &sink);
        } else if (probe.is_absent) {
            bfs_state_copy(probe.vacancy, state, words);
        }
    }
    target->count += fresh_count;
    return fresh_count;
}

BFS_AVX2 static size_t insert_by_lines(bfs_hash_set *set, const bfs_word *states, size_t count,
                                       uint32_t *fresh) {
    return insert(set, states, count, fresh, 1, bfs_probe_lines);
}

size_t bfs_hash_set_insert(bfs_hash_set *set, const bfs_word *states, size_t count,
                           uint32_t *fresh) {
    if (set->probes_lines) {
        return insert_by_lines(set, states, count, fresh);
    }
    switch (set->words) {
    case 1:
        return insert(set, states, count, fresh, 1, bfs_probe_slots);
    case 2:
        return insert(set, states, count, fresh, 2, bfs_probe_slots);
    default:
        return insert(set, states, count, fresh, set->words, bfs_probe_slots);
    }
}

BFS_INLINE bool add(bfs_hash_set *set, const bfs_word *state, size_t words,
                    bfs_probe_function *find) {
    if (bfs_state_is_zero(state, words)) {
        const bool is_new = !set->has_zero;
        set->has_zero = true;
        set->count += is_new;
        return is_new;
    }
    const bfs_probe probe = find(set, bfs_hash_set_home(set, state, words), state, words);
    if (probe.is_absent) {
        bfs_state_copy(probe.vacancy, state, words);
        set->count++;
    }
    return probe.is_absent;
}

BFS_AVX2 static bool add_by_lines(bfs_hash_set *set, const bfs_word *state) {
    return add(set, state, 1, bfs_probe_lines);
}

bool bfs_hash_set_add(bfs_hash_set *set, const bfs_word *state) {
    if (set->probes_lines) {
        return add_by_lines(set, state);
    }
    switch (set->words) {
    case 1:
        return add(set, state, 1, bfs_probe_slots);
    case 2:
        return add(set, state, 2, bfs_probe_slots);
    default:
        return add(set, state, set->words, bfs_probe_slots);
    }
}

BFS_INLINE size_t find_first(const bfs_hash_set *set, const bfs_word *states, size_t count,
                             size_t words, bfs_probe_function *find) {
    lookahead ahead;
    start_lookahead(&ahead, set, states, count, words);
    for (size_t position = 0; position < count; position++) {
        const bfs_word *state = states + position * words;
        const size_t home = next_home(&ahead, set, position, words);
        if (bfs_state_is_zero(state, words) ? set->has_zero
                                            : !find(set, home, state, words).is_absent) {
            return position;
        }
    }
    return count;
}

BFS_AVX2 static size_t find_first_by_lines(const bfs_hash_set *set, const bfs_word *states,
                                           size_t count) {
    return find_first(set, states, count, 1, bfs_probe_lines);
}

size_t bfs_hash_set_find_first(const bfs_hash_set *set, const bfs_word *states, size_t count) {
    if (set->probes_lines) {
        return find_first_by_lines(set, states, count);
    }
    switch (set->words) {
    case 1:
        return find_first(set, states, count, 1, bfs_probe_slots);
    case 2:
        return find_first(set, states, count, 2, bfs_probe_slots);
    default:
        return find_first(set, states, count, set->words, bfs_probe_slots);
    }
}

BFS_INLINE size_t pack_occupied(bfs_word *slots, size_t count, size_t words) {
    size_t occupied = 0;
    for (size_t index = 0; index < count; index++) {
        bfs_state_copy(slots + occupied * words, slots + index * words, words);
        occupied += !bfs_state_is_zero(slots + index * words, words);
    }
    return occupied;
}

/* Moving a large table takes seconds, so it is polled. It spoils the old table as it goes. */
static bool move_states(const bfs_hash_set *old, bfs_hash_set *grown) {
    const size_t step = old->capacity < MOVED_AT_ONCE ? old->capacity : MOVED_AT_ONCE;
    uint32_t fresh[MOVED_AT_ONCE];
    for (size_t first = 0; first < old->capacity; first += step) {
        bfs_word *slots = old->slots + first * old->words;
        const size_t count = old->words == 1 ? pack_occupied(slots, step, 1)
                                             : pack_occupied(slots, step, old->words);
        bfs_hash_set_insert(grown, slots, count, fresh);
        if (!bfs_keep_going(old->run)) {
            return false;
        }
    }
    return true;
}

bool bfs_hash_set_reserve(bfs_hash_set *set, size_t more) {
    if (set->slots != NULL && bfs_hash_set_has_room(set, set->count + more)) {
        return true;
    }
    bfs_hash_set grown = *set;
    grown.count = set->has_zero ? 1 : 0;
    while (!bfs_hash_set_has_room(&grown, set->count + more)) {
        grown.capacity *= 2;
        grown.shift--;
    }
    grown.slots =
        bfs_allocate(set->run, BFS_MEMORY_VISITED, grown.capacity, set->words * sizeof(bfs_word));
    if (grown.slots == NULL || (set->slots != NULL && !move_states(set, &grown))) {
        return false;
    }
    bfs_free(set->run, set->slots);
    *set = grown;
    return true;
}

bool bfs_hash_set_open(bfs_hash_set *set, bfs_run *run, const bfs_word *states, size_t count) {
    *set = (bfs_hash_set){
        .run = run,
        .words = run->space->state_words,
        .capacity = 1 << FIRST_CAPACITY_BITS,
        .shift = 64 - FIRST_CAPACITY_BITS,
        .hash = bfs_run_choice(run, "hash"),
        .probes_lines = run->space->state_words == 1 && bfs_run_uses_avx2(run),
    };
    if (!bfs_hash_set_reserve(set, count)) {
        return false;
    }
    for (size_t position = 0; position < count; position++) {
        bfs_hash_set_add(set, states + position * set->words);
    }
    return true;
}

void bfs_hash_set_free(bfs_hash_set *set) {
    bfs_free(set->run, set->slots);
    set->slots = NULL;
}

bool bfs_hash_set_clear(bfs_hash_set *set, size_t least_capacity) {
    const size_t state_bytes = set->words * sizeof(bfs_word);
    unsigned bits = FIRST_CAPACITY_BITS;
    while ((size_t)1 << bits < least_capacity) {
        bits++;
    }
    set->count = 0;
    set->has_zero = false;
    if (set->capacity == (size_t)1 << bits) {
        memset(set->slots, 0, set->capacity * state_bytes);
        return true;
    }
    bfs_hash_set_free(set);
    set->capacity = (size_t)1 << bits;
    set->shift = 64 - bits;
    set->slots = bfs_allocate(set->run, BFS_MEMORY_VISITED, set->capacity, state_bytes);
    return set->slots != NULL;
}
