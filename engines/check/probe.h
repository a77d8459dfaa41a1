/* Calling a space that is not trusted yet, state by state: for the files that check its claims. */
#ifndef CHECK_PROBE_H
#define CHECK_PROBE_H

#include "check/check.h"

/* The two buffers have room for `capacity` states, and far more for a space that overruns. */
typedef struct bfs_probe {
    bfs_check *check;
    const bfs_space *space;
    size_t state_bytes;
    size_t capacity;
    bfs_word *children;
    bfs_word *others;
    const void *context; /* the claim's own */
} bfs_probe;

/* It must be closed, whatever the outcome. */
bool bfs_probe_open(bfs_probe *probe, bfs_check *check, const bfs_space *space);
void bfs_probe_close(bfs_probe *probe);

/* Calls `expand`, and checks that it keeps to the room that it is given and to max_degree. */
bool bfs_probe_batch(const bfs_probe *probe, bfs_expand_function *expand, const bfs_word *parents,
                     size_t count, const bfs_children *children, size_t *taken);

/* The same for one parent, into one of the probe's buffers. */
bool bfs_probe_expand(const bfs_probe *probe, bfs_expand_function *expand, const bfs_word *parent,
                      bfs_word *children, size_t *count);

/* "expand" or "predecessors". */
const char *bfs_probe_function_name(const bfs_probe *probe, bfs_expand_function *expand);

typedef struct bfs_claim {
    const char *activity;
    bool (*holds)(const bfs_probe *probe, const bfs_word *state);
    uint64_t cost; /* 0: it is checked on all states; else on `most_examined` / cost of them */
} bfs_claim;

/* Where a claim that passes over states is false, it goes back for the first such state. */
bool bfs_probe_claim(const bfs_probe *probe, bfs_claim claim, const bfs_word *states, size_t count);

/* The first claim of all: a state can be expanded safely, and twice with the same outcome. */
bool bfs_expands_soundly(const bfs_probe *probe, const bfs_word *state);

/* A state for a message, by its words: its name may be what is wrong. */
typedef struct bfs_state_text {
    char text[160];
} bfs_state_text;
bfs_state_text bfs_words_text(const bfs_space *space, const bfs_word *state);

#endif
