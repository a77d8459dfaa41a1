/* The claims of a space about its moves: batches, predecessors, adjacency arrays and names. */
#include "check/probe.h"

#include <stdio.h>
#include <string.h>

enum {
    MOST_PARENTS = 67,
    TIGHT_ROOM = 20,
    SHORT_NAME = 4,
    LONG_NAME = 1024
};

typedef struct naming {
    const bfs_word *state;
    const bfs_word *child; /* NULL for the name of the state itself */
} naming;

/* A child as its domain names it, and by its words. */
static bfs_state_text child_text(const bfs_space *space, const bfs_word *state) {
    char name[64] = "";
    bfs_state_name(space, state, name, sizeof name);
    bfs_state_text both;
    (void)snprintf(both.text, sizeof both.text, "%.63s (%.90s)", name,
                   bfs_words_text(space, state).text);
    return both;
}

static bool equals_single(const bfs_probe *probe, const bfs_word *parent, const bfs_children *batch,
                          size_t place) {
    const bfs_space *space = probe->space;
    const uint32_t *starts = batch->starts + place;
    size_t count = 0;
    return bfs_probe_expand(probe, space->expand, parent, probe->children, &count) &&
           ((starts[1] - starts[0] == count &&
             memcmp(batch->states + starts[0] * space->state_words, probe->children,
                    count * probe->state_bytes) == 0) ||
            bfs_check_fail(probe->check,
                           "expand gives other children for this state alone than as parent %zu "
                           "of a batch",
                           place + 1));
}

static bool batches_hold(const bfs_probe *probe, const bfs_word *states, size_t count,
                         size_t capacity) {
    const size_t words = probe->space->state_words;
    uint32_t starts[MOST_PARENTS + 1];
    const bfs_children batch = {probe->others, capacity, starts};
    for (size_t done = 0; done < count;) {
        size_t taken = 0;
        bfs_check_step(probe->check, "expanding a batch that begins with a state", done);
        if (!bfs_probe_batch(probe, probe->space->expand, states + done * words,
                             count - done < MOST_PARENTS ? count - done : MOST_PARENTS, &batch,
                             &taken)) {
            return false;
        }
        for (size_t place = 0; place < taken; place++, done++) {
            bfs_check_step(probe->check, "expanding a state", done);
            if (!equals_single(probe, states + done * words, &batch, place)) {
                return false;
            }
        }
    }
    return true;
}

static bool fail_to_mirror(const bfs_probe *probe, bfs_expand_function *there,
                           const bfs_word *other) {
    const bfs_space *space = probe->space;
    const bfs_state_text name = child_text(space, other);
    if (space->undirected) {
        return bfs_check_fail(probe->check,
                              "the space is `undirected`, but no move leads back from the child %s",
                              name.text);
    }
    return there == space->expand
               ? bfs_check_fail(probe->check, "the predecessors of the child %s lack this state",
                                name.text)
               : bfs_check_fail(probe->check, "no move leads to this state from its predecessor %s",
                                name.text);
}

static bool is_mirrored(const bfs_probe *probe, bfs_expand_function *there,
                        bfs_expand_function *back, const bfs_word *state) {
    size_t count = 0;
    if (!bfs_probe_expand(probe, there, state, probe->children, &count)) {
        return false;
    }
    for (size_t index = 0; index < count; index++) {
        const bfs_word *other = probe->children + index * probe->space->state_words;
        size_t back_count = 0;
        if (!bfs_probe_expand(probe, back, other, probe->others, &back_count)) {
            const bfs_error cause = probe->check->error;
            return bfs_check_fail(probe->check, "on the neighbour %s, %s",
                                  child_text(probe->space, other).text, cause.message);
        }
        if (!bfs_is_among(probe->space, state, probe->others, back_count)) {
            return fail_to_mirror(probe, there, other);
        }
    }
    return true;
}

static bool predecessors_hold(const bfs_probe *probe, const bfs_word *state) {
    const bfs_space *space = probe->space;
    bfs_expand_function *back = bfs_space_predecessors(space);
    return back == NULL || (is_mirrored(probe, space->expand, back, state) &&
                            (space->undirected || is_mirrored(probe, back, space->expand, state)));
}

static bool adjacency_holds(const bfs_probe *probe, const bfs_word *state) {
    const bfs_adjacency *arcs = &probe->space->arcs_out;
    if (arcs->starts == NULL) {
        return true;
    }
    const size_t count = bfs_expand_one(probe->space, probe->space->expand, state, probe->children);
    bool is_same = arcs->starts[*state + 1] - arcs->starts[*state] == count;
    for (size_t index = 0; is_same && index < count; index++) {
        const bfs_word head = arcs->neighbours[arcs->starts[*state] + index];
        is_same = head == probe->children[index] ||
                  bfs_is_among(probe->space, &head, probe->children, count);
    }
    return is_same || bfs_check_fail(probe->check, "arcs_out and expand give different children");
}

static int write_name(const bfs_space *space, naming name, char *text, size_t capacity) {
    return name.child != NULL ? bfs_move_name(space, name.state, name.child, text, capacity)
                              : bfs_state_name(space, name.state, text, capacity);
}

static const char *name_fault(const bfs_space *space, naming name) {
    char whole[LONG_NAME + 1] = "";
    const int length = write_name(space, name, whole, LONG_NAME);
    if (length < 0 || strlen(whole) != (size_t)(length < LONG_NAME ? length : LONG_NAME - 1)) {
        return "must return the length of the whole name, as snprintf does";
    }
    if (strchr(whole, '\n') != NULL || (length == 0 && name.child != NULL)) {
        return "must write one line, without a newline";
    }
    char cut[LONG_NAME];
    memset(cut, '?', sizeof cut);
    const size_t kept = length < SHORT_NAME ? (size_t)length : SHORT_NAME - 1;
    const bool is_cut = write_name(space, name, cut, SHORT_NAME) == length &&
                        memcmp(cut, whole, kept) == 0 && cut[kept] == '\0' &&
                        cut[SHORT_NAME] == '?';
    return is_cut ? NULL : "must cut a name to the capacity that it is given, as snprintf does";
}

static bool names_hold(const bfs_probe *probe, const bfs_word *state) {
    const bfs_space *space = probe->space;
    const char *fault = name_fault(space, (naming){state, NULL});
    if (fault != NULL) {
        return bfs_check_fail(probe->check, "state_name %s", fault);
    }
    const size_t count = bfs_expand_one(space, space->expand, state, probe->children);
    for (size_t index = 0; index < count; index++) {
        const bfs_word *child = probe->children + index * space->state_words;
        fault = name_fault(space, (naming){state, child});
        if (fault != NULL) {
            return bfs_check_fail(probe->check, "for the move to %s, move_name %s",
                                  bfs_words_text(space, child).text, fault);
        }
    }
    return true;
}

bool bfs_check_moves(bfs_check *check, const bfs_space *space, const bfs_word *states,
                     size_t count) {
    static const bfs_claim claims[] = {
        {"naming a state or its moves", names_hold, 4},
        {"expanding the neighbours of a state", predecessors_hold, 1},
        {"reading the arcs of a state", adjacency_holds, 1},
    };
    const size_t batched = count < 10 * check->most_examined ? count : 10 * check->most_examined;
    bfs_probe probe;
    bool holds = bfs_probe_open(&probe, check, space) &&
                 batches_hold(&probe, states, batched, probe.capacity) &&
                 batches_hold(&probe, states, batched, space->max_degree + TIGHT_ROOM);
    for (size_t index = 0; holds && index < sizeof claims / sizeof *claims; index++) {
        holds = bfs_probe_claim(&probe, claims[index], states, count);
    }
    bfs_probe_close(&probe);
    return holds;
}
