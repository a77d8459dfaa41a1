/* Small operations on any space and query. */
#include "bfsbench/query.h"

#include "parts/state.h"

size_t bfs_expand_one(const bfs_space *space, bfs_expand_function *expand, const bfs_word *parent,
                      bfs_word *children) {
    uint32_t starts[2] = {0, 0};
    bfs_children batch = {.capacity = space->max_degree, .starts = starts};
    batch.states = children;
    expand(space, parent, 1, &batch);
    return starts[1];
}

BFS_INLINE size_t find_state(const bfs_word *wanted, const bfs_word *states, size_t count,
                             size_t words) {
    size_t position = 0;
    while (position < count && !bfs_state_equal(states + position * words, wanted, words)) {
        position++;
    }
    return position;
}

size_t bfs_find_goal(const bfs_space *space, const bfs_query *query, const bfs_word *states,
                     size_t count) {
    const size_t words = space->state_words;
    if (query->is_goal != NULL) {
        size_t position = 0;
        while (position < count && !query->is_goal(space, query, states + position * words)) {
            position++;
        }
        return position;
    }
    size_t first = count;
    for (size_t index = 0; index < query->goal_count; index++) {
        const bfs_word *goal = query->goals + index * words;
        first = words == 1 ? find_state(goal, states, first, 1)
                           : find_state(goal, states, first, words);
    }
    return first;
}
