/* What is asked of a space: where to start, what counts as a goal, and what to bring back. */
#ifndef BFSBENCH_QUERY_H
#define BFSBENCH_QUERY_H

#include "bfsbench/space.h"

BFS_BEGIN_DECLARATIONS

typedef enum bfs_mode {
    BFS_SOLVE,  /* fewest moves from a start to a goal */
    BFS_EXPLORE /* every reachable state; goals are ignored */
} bfs_mode;

typedef struct bfs_query bfs_query;

typedef bool bfs_visitor(void *context, const bfs_word *states, size_t count, uint64_t depth);

struct bfs_query {
    size_t size;
    bfs_mode mode;

    /* Distinct states, all at distance 0. There may be none. */
    const bfs_word *starts;
    size_t start_count;

    /* The goals are these distinct states, or whatever `is_goal` accepts. A domain with many goals
     * gives both: the list to search back from, and the function as the quicker test. */
    const bfs_word *goals;
    size_t goal_count;
    bool (*is_goal)(const bfs_space *space, const bfs_query *query, const bfs_word *state);

    /* The domain's proof that no goal can be reached, as a phrase. It is answered at once. */
    const char *unreachable_because;

    /* A rule of the puzzle: a goal further away than `horizon` counts as unreachable. */
    bool has_horizon;
    uint64_t horizon;

    bool wants_path;
    bool has_max_depth;
    uint64_t max_depth; /* stop once this layer is complete */

    /* Each receives once, by rising depth, every state that is reached from the starts, or from the
     * goals. Their time is left out of the result's. Returning false cancels the search. */
    bfs_visitor *visit;
    bfs_visitor *visit_backward;
    void *visit_context;
    uint64_t first_visited_depth; /* spares `wave` listing the layers before it */
};

static inline bool bfs_query_lists_goals(const bfs_query *query) {
    return query->goal_count > 0 || query->is_goal == NULL;
}

/* A path is for `solve` alone. */
static inline bool bfs_query_needs_path(const bfs_query *query) {
    return query->wants_path && query->mode == BFS_SOLVE;
}

/* Whether the two have the members that a search relies on. Loading and searching ask this. */
bool bfs_query_check(const bfs_space *space, const bfs_query *query, bfs_error *error);

/* The position of the first goal among `states`, or `count` if there is none. */
size_t bfs_find_goal(const bfs_space *space, const bfs_query *query, const bfs_word *states,
                     size_t count);

BFS_END_DECLARATIONS

#endif
