/* The plain search. */
#include "tests/reference.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct key {
    size_t bytes;
    bfs_word state[];
} key;

typedef struct plain_search {
    reference out;
    const bfs_space *space;
    const bfs_query *query;
    bool tests_at_expansion;
    void *visited;
    size_t capacity;
} plain_search;

static void *resize(void *memory, size_t bytes) {
    void *resized = realloc(memory, bytes);
    if (resized == NULL) {
        abort();
    }
    return resized;
}

static int compare_keys(const void *first, const void *second) {
    const key *ours = first;
    const key *theirs = second;
    return memcmp(ours->state, theirs->state, ours->bytes);
}

static bool is_goal(const plain_search *search, const bfs_word *state) {
    const bfs_query *query = search->query;
    const size_t words = search->space->state_words;
    if (query->mode != BFS_SOLVE || query->is_goal != NULL) {
        return query->mode == BFS_SOLVE && query->is_goal(search->space, query, state);
    }
    bool is_listed = false;
    for (size_t goal = 0; goal < query->goal_count; goal++) {
        is_listed |= memcmp(state, query->goals + goal * words, words * sizeof *state) == 0;
    }
    return is_listed;
}

static bool reach(plain_search *search, const bfs_word *state, uint64_t depth) {
    const size_t bytes = search->space->state_words * sizeof *state;
    reference *out = &search->out;
    key *entry = resize(NULL, sizeof *entry + bytes);
    entry->bytes = bytes;
    memcpy(entry->state, state, bytes);
    if (*(key **)tsearch(entry, &search->visited, compare_keys) != entry) {
        free(entry);
        return false;
    }
    if (out->result.states == search->capacity) {
        search->capacity = 2 * search->capacity + 16;
        out->states = resize(out->states, search->capacity * bytes);
        out->depths = resize(out->depths, search->capacity * sizeof *out->depths);
    }
    memcpy(out->states + out->result.states * search->space->state_words, state, bytes);
    out->depths[out->result.states++] = depth;
    return true;
}

static void solve_at(plain_search *search, uint64_t depth) {
    search->out.result.status = BFS_SOLVED;
    search->out.result.distance = depth;
}

/* Layer 0, and a layer at the depth limit, are searched for a goal before anything else. */
static void begin_layer(plain_search *search, uint64_t depth) {
    bfs_result *result = &search->out.result;
    const bfs_query *query = search->query;
    const bool is_at_horizon =
        query->mode == BFS_SOLVE && query->has_horizon && depth == query->horizon;
    const bool is_at_limit = is_at_horizon || (query->has_max_depth && depth == query->max_depth);
    result->layers.sizes = resize(result->layers.sizes, (depth + 1) * sizeof(uint64_t));
    result->layers.sizes[result->layers.count++] = result->states - result->expanded;
    if (is_at_limit) {
        result->status = is_at_horizon ? BFS_UNREACHABLE : BFS_DEPTH_LIMIT;
    }
    for (uint64_t index = result->expanded; (depth == 0 || is_at_limit) && index < result->states;
         index++) {
        if (is_goal(search, search->out.states + index * search->space->state_words)) {
            solve_at(search, depth);
        }
    }
}

static void expand_next(plain_search *search, uint64_t depth, bfs_word *children) {
    const bfs_space *space = search->space;
    bfs_result *result = &search->out.result;
    const bfs_word *parent = search->out.states + result->expanded * space->state_words;
    if (search->tests_at_expansion && is_goal(search, parent)) {
        solve_at(search, depth);
        return;
    }
    const size_t count = bfs_expand_one(space, space->expand, parent, children);
    result->expanded++;
    result->generated += count;
    for (size_t index = 0; index < count && result->status == BFS_RUNNING; index++) {
        const bfs_word *child = children + index * space->state_words;
        if (reach(search, child, depth + 1) && !search->tests_at_expansion &&
            is_goal(search, child)) {
            solve_at(search, depth + 1);
        }
    }
}

reference reference_search(const bfs_space *space, const bfs_query *query,
                           bool tests_at_expansion) {
    plain_search search = {
        .space = space, .query = query, .tests_at_expansion = tests_at_expansion};
    bfs_result *result = &search.out.result;
    memcpy(result->engine, "reference", sizeof "reference");
    bfs_word *children =
        resize(NULL, (space->max_degree + 1) * space->state_words * sizeof *children);
    for (size_t start = 0; start < query->start_count; start++) {
        reach(&search, query->starts + start * space->state_words, 0);
    }
    while (result->status == BFS_RUNNING && result->expanded < result->states) {
        const uint64_t depth = search.out.depths[result->expanded];
        if (depth == result->layers.count) {
            begin_layer(&search, depth);
        } else {
            expand_next(&search, depth, children);
        }
    }
    if (result->status == BFS_RUNNING) {
        result->status = query->mode == BFS_SOLVE ? BFS_UNREACHABLE : BFS_COMPLETE;
    }
    free(children);
    tdestroy(search.visited, free);
    return search.out;
}

void reference_release(reference *search) {
    bfs_result_release(&search->result);
    free(search->states);
    free(search->depths);
}
