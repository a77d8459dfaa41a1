/* What the queue engines share: expanding a batch of states, testing for the goal, and counting.
 *
 * An engine hands over parents in queue order, says which children are new, and queues those. The
 * counts come out as if it had expanded one state at a time and stopped at the goal.
 *
 *     taken = bfs_batch_expand(batch, parents, count);
 *     ...write the positions of the new children to batch->fresh, and set batch->fresh_count...
 *     bfs_batch_keep_fresh(batch);
 *     ...queue the first batch->fresh_count of batch->children.states...
 */
#ifndef PARTS_BATCH_H
#define PARTS_BATCH_H

#include "parts/trail.h"

enum {
    BFS_BATCH_STATES = 512 /* enough to hide memory latency, few enough to stay in cache */
};

typedef struct bfs_batch bfs_batch;

/* The position of the first goal among the states, or `count`. */
typedef size_t bfs_goal_finder(const bfs_batch *batch, const bfs_word *states, size_t count);

typedef struct bfs_goal {
    bool is_found;
    uint64_t number; /* in the order of discovery */
    uint64_t depth;
} bfs_goal;

struct bfs_batch {
    bfs_run *run;
    bool is_backward;
    bool keeps_trail;
    bfs_expand_function *expand;
    bfs_goal_finder *find_goal; /* NULL when exploring; an engine may put in its own */
    const void *goal_context;

    bfs_children children;
    size_t parent_count;
    size_t child_count;
    uint32_t *fresh;
    size_t fresh_count;

    uint64_t depth;      /* of the parents */
    uint64_t expanded;   /* also the number of the next parent */
    uint64_t reached;    /* also the number of the next new state */
    uint64_t layer_size; /* of the children's layer, so far */
    bfs_goal goal;
    bfs_goal goal_at_limit; /* in the layer that the depth limit keeps from being expanded */
    bfs_trail trail;
};

/* Buffers for the children of BFS_BATCH_STATES parents at most. False when memory runs out. */
bool bfs_children_open(bfs_children *children, bfs_run *run);

/* The position of a child's parent in its batch, which is `first_candidate` at least. */
static inline size_t bfs_parent_of(const bfs_children *children, size_t child,
                                   size_t first_candidate) {
    size_t parent = first_candidate;
    while (children->starts[parent + 1] <= child) {
        parent++;
    }
    return parent;
}

/* Keeps the states at these rising positions, and closes the gaps. */
void bfs_move_to_front(bfs_word *states, const uint32_t *positions, size_t count, size_t words);

/* From the query's starts, with a trail if it wants a path. */
bool bfs_batch_open(bfs_batch *batch, bfs_run *run);

/* For an engine that finds its own path: from the starts, or from the goals by predecessors. */
bool bfs_batch_open_without_trail(bfs_batch *batch, bfs_run *run, bool is_backward);

/* Expands the first parents, which belong to one layer, and returns how many. */
size_t bfs_batch_expand(bfs_batch *batch, const bfs_word *parents, size_t count);

/* Counts the batch, and moves the new children to the front. False when the search is over. */
bool bfs_batch_keep_fresh(bfs_batch *batch);

/* Call it when the parents' layer is used up. False when the search is over. */
bool bfs_batch_finish_layer(bfs_batch *batch);

/* Whether the search, which is over, may end as solved. */
static inline bool bfs_batch_has_goal(const bfs_batch *batch) {
    return batch->goal.is_found && batch->run->result->status != BFS_MEMOUT;
}

/* Ends it so if it may, with the trail's path. */
void bfs_batch_conclude(bfs_batch *batch);

#endif
