/* Guarded calls of a space's moves, and the loop of a claim over states. */
#include "check/probe.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    BATCH_ROOM = 300, /* states beyond max_degree: enough for a vector kernel's widest step */
    GUARD_WORDS = 16,
    SLACK_WORDS = 1 << 12,
    FEWEST_EXAMINED = 150
};

static const bfs_word guard = UINT64_C(0xa5c3e1f00f1e3c5a);

bool bfs_probe_open(bfs_probe *probe, bfs_check *check, const bfs_space *space) {
    *probe = (bfs_probe){.check = check,
                         .space = space,
                         .state_bytes = space->state_words * sizeof(bfs_word),
                         .capacity = space->max_degree + BATCH_ROOM};
    const size_t words = 2 * probe->capacity * space->state_words + SLACK_WORDS;
    probe->children = calloc(words, 2 * sizeof(bfs_word));
    if (probe->children == NULL) {
        return bfs_check_lacks_memory(check);
    }
    probe->others = probe->children + words;
    return true;
}

void bfs_probe_close(bfs_probe *probe) {
    free(probe->children);
}

const char *bfs_probe_function_name(const bfs_probe *probe, bfs_expand_function *expand) {
    return expand == probe->space->expand ? "expand" : "predecessors";
}

static bool starts_hold(const bfs_probe *probe, const char *function, const bfs_children *children,
                        size_t taken) {
    const uint32_t *starts = children->starts;
    for (size_t parent = 0; parent < taken; parent++) {
        if (starts[0] != 0 || starts[parent + 1] < starts[parent] ||
            starts[parent + 1] == UINT32_MAX) {
            return bfs_check_fail(probe->check,
                                  "%s must set `starts` rising from 0, one more than it takes "
                                  "parents; bfs_expand_each does that",
                                  function);
        }
        if (starts[parent + 1] - starts[parent] > probe->space->max_degree) {
            return bfs_check_fail(probe->check,
                                  "%s gives %" PRIu32 " states, but max_degree is %zu", function,
                                  starts[parent + 1] - starts[parent], probe->space->max_degree);
        }
    }
    return true;
}

bool bfs_probe_batch(const bfs_probe *probe, bfs_expand_function *expand, const bfs_word *parents,
                     size_t count, const bfs_children *children, size_t *taken) {
    const char *function = bfs_probe_function_name(probe, expand);
    bfs_word *end = children->states + children->capacity * probe->space->state_words;
    for (size_t word = 0; word < GUARD_WORDS; word++) {
        end[word] = guard;
    }
    memset(children->starts, 0xff, (count + 1) * sizeof *children->starts);
    *taken = expand(probe->space, parents, count, children);
    if (*taken == 0 || *taken > count) {
        return bfs_check_fail(probe->check, "%s says that it took %zu of %zu parents", function,
                              *taken, count);
    }
    if (!starts_hold(probe, function, children, *taken)) {
        return false;
    }
    bool has_overrun = children->starts[*taken] > children->capacity;
    for (size_t word = 0; word < GUARD_WORDS; word++) {
        has_overrun |= end[word] != guard;
    }
    return !has_overrun ||
           bfs_check_fail(probe->check,
                          "%s writes beyond its room for %zu states (max_degree is %zu, and "
                          "state_words %zu)",
                          function, children->capacity, probe->space->max_degree,
                          probe->space->state_words);
}

bool bfs_probe_expand(const bfs_probe *probe, bfs_expand_function *expand, const bfs_word *parent,
                      bfs_word *children, size_t *count) {
    uint32_t starts[2];
    bfs_children batch = {.capacity = probe->space->max_degree, .starts = starts};
    batch.states = children;
    size_t taken = 0;
    const bool is_sound = bfs_probe_batch(probe, expand, parent, 1, &batch, &taken);
    *count = is_sound ? starts[1] : 0;
    return is_sound;
}

/* The second time every bit of the room is wrong, so one that is left unwritten shows. */
bool bfs_expands_soundly(const bfs_probe *probe, const bfs_word *state) {
    const bfs_space *space = probe->space;
    size_t count = 0;
    size_t again = 0;
    if (!bfs_probe_expand(probe, space->expand, state, probe->children, &count)) {
        return false;
    }
    for (size_t word = 0; word < count * space->state_words; word++) {
        probe->others[word] = ~probe->children[word];
    }
    return bfs_probe_expand(probe, space->expand, state, probe->others, &again) &&
           ((again == count &&
             memcmp(probe->children, probe->others, count * probe->state_bytes) == 0) ||
            bfs_check_fail(probe->check,
                           "expand gives other children when it is called again; it must write "
                           "every word of each child, and depend on the parent alone"));
}

static size_t first_false(const bfs_probe *probe, bfs_claim claim, const bfs_word *states,
                          size_t count, size_t stride) {
    for (size_t index = 0; index < count; index += stride) {
        bfs_check_step(probe->check, claim.activity, index);
        if (!claim.holds(probe, states + index * probe->space->state_words)) {
            return index;
        }
    }
    return count;
}

bool bfs_probe_claim(const bfs_probe *probe, bfs_claim claim, const bfs_word *states,
                     size_t count) {
    const uint64_t share = claim.cost == 0 ? count : probe->check->most_examined / claim.cost;
    const uint64_t examined = share > FEWEST_EXAMINED ? share : FEWEST_EXAMINED;
    const size_t stride = count > examined ? count / examined : 1;
    const size_t found = first_false(probe, claim, states, count, stride);
    if (found < count && stride > 1) {
        probe->check->state = first_false(probe, claim, states, found, 1);
    }
    return found == count;
}

bfs_state_text bfs_words_text(const bfs_space *space, const bfs_word *state) {
    bfs_state_text words = {""};
    for (size_t word = 0; word < space->state_words; word++) {
        const size_t used = strlen(words.text);
        (void)snprintf(words.text + used, sizeof words.text - used, "%s%#" PRIx64,
                       word > 0 ? " " : "", state[word]);
    }
    return words;
}
