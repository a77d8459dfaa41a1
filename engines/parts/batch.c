/* The one place where the queue engines' counts are defined. */
#include "parts/batch.h"

#include "parts/state.h"

static size_t find_query_goal(const bfs_batch *batch, const bfs_word *states, size_t count) {
    return bfs_find_goal(batch->run->space, batch->run->query, states, count);
}

bool bfs_children_open(bfs_children *children, bfs_run *run) {
    const size_t state_bytes = run->space->state_words * sizeof(bfs_word);
    children->capacity = BFS_BATCH_STATES + run->space->max_degree;
    children->states = bfs_allocate(run, BFS_MEMORY_OTHER, children->capacity, state_bytes);
    if (children->states == NULL) {
        return false;
    }
    children->starts = bfs_allocate(run, BFS_MEMORY_OTHER, BFS_BATCH_STATES + 1, sizeof(uint32_t));
    return children->starts != NULL;
}

bool bfs_batch_open_without_trail(bfs_batch *batch, bfs_run *run, bool is_backward) {
    *batch = (bfs_batch){
        .run = run,
        .is_backward = is_backward,
        .expand = is_backward ? bfs_space_predecessors(run->space) : run->space->expand,
        .find_goal = run->query->mode == BFS_SOLVE ? find_query_goal : NULL,
        .reached = is_backward ? run->query->goal_count : run->query->start_count,
    };
    if (!bfs_children_open(&batch->children, run)) {
        return false;
    }
    batch->fresh = bfs_allocate(run, BFS_MEMORY_OTHER, batch->children.capacity, sizeof(uint32_t));
    return batch->fresh != NULL;
}

bool bfs_batch_open(bfs_batch *batch, bfs_run *run) {
    const bool is_open = bfs_batch_open_without_trail(batch, run, false);
    batch->keeps_trail = bfs_query_needs_path(run->query);
    batch->trail.run = run;
    return is_open;
}

size_t bfs_batch_expand(bfs_batch *batch, const bfs_word *parents, size_t count) {
    const size_t offered = count < BFS_BATCH_STATES ? count : BFS_BATCH_STATES;
    size_t taken = batch->expand(batch->run->space, parents, offered, &batch->children);
    if (batch->find_goal != NULL && batch->run->result->tests_goal_at_expansion) {
        const size_t before_goal = batch->find_goal(batch, parents, taken);
        if (before_goal < taken) {
            batch->goal = (bfs_goal){true, batch->expanded + before_goal, batch->depth};
            taken = before_goal;
        }
    }
    batch->parent_count = taken;
    batch->child_count = batch->children.starts[taken];
    batch->fresh_count = 0;
    return taken;
}

BFS_INLINE void move_to_front(bfs_word *states, const uint32_t *positions, size_t count,
                              size_t words) {
    for (size_t index = 0; index < count; index++) {
        bfs_state_copy(states + index * words, states + positions[index] * words, words);
    }
}

void bfs_move_to_front(bfs_word *states, const uint32_t *positions, size_t count, size_t words) {
    if (words == 1) {
        move_to_front(states, positions, count, 1);
    } else {
        move_to_front(states, positions, count, words);
    }
}

static bool children_lie_at_limit(const bfs_run *run) {
    return run->query->has_max_depth && bfs_covered_depth(run->result) + 1 == run->query->max_depth;
}

/* A goal among the new children cuts the batch off behind it. */
static void test_fresh(bfs_batch *batch) {
    const bool waits = batch->run->result->tests_goal_at_expansion;
    if (waits && (batch->goal_at_limit.is_found || !children_lie_at_limit(batch->run))) {
        return;
    }
    const size_t position = batch->find_goal(batch, batch->children.states, batch->fresh_count);
    if (position == batch->fresh_count) {
        return;
    }
    const bfs_goal goal = {true, batch->reached + position, batch->depth + 1};
    if (waits) {
        batch->goal_at_limit = goal;
        return;
    }
    batch->goal = goal;
    batch->fresh_count = position + 1;
    batch->parent_count = bfs_parent_of(&batch->children, batch->fresh[position], 0) + 1;
    batch->child_count = batch->children.starts[batch->parent_count];
}

static bool extend_trail(bfs_batch *batch) {
    size_t parent = 0;
    for (size_t index = 0; index < batch->fresh_count; index++) {
        const size_t child = batch->fresh[index];
        parent = bfs_parent_of(&batch->children, child, parent);
        if (!bfs_trail_add(&batch->trail, batch->expanded + parent,
                           child - batch->children.starts[parent])) {
            return false;
        }
    }
    return true;
}

bool bfs_batch_keep_fresh(bfs_batch *batch) {
    bfs_run *run = batch->run;
    bfs_move_to_front(batch->children.states, batch->fresh, batch->fresh_count,
                      run->space->state_words);
    if (batch->find_goal != NULL) {
        test_fresh(batch);
    }
    if (batch->keeps_trail && !extend_trail(batch)) {
        return false;
    }
    batch->expanded += batch->parent_count;
    batch->reached += batch->fresh_count;
    batch->layer_size += batch->fresh_count;
    run->result->expanded += batch->parent_count;
    run->result->generated += batch->child_count;
    run->result->states += batch->fresh_count;
    const bool is_visited =
        batch->is_backward ? bfs_visit_backward(run, batch->children.states, batch->fresh_count)
                           : bfs_visit(run, batch->children.states, batch->fresh_count);
    return is_visited && !batch->goal.is_found && bfs_keep_going(run);
}

bool bfs_batch_finish_layer(bfs_batch *batch) {
    const uint64_t size = batch->layer_size;
    batch->layer_size = 0;
    batch->depth++;
    batch->goal = batch->goal_at_limit;
    return batch->is_backward ? bfs_complete_backward_layer(batch->run, size)
                              : bfs_complete_layer(batch->run, size);
}

void bfs_batch_conclude(bfs_batch *batch) {
    if (!bfs_batch_has_goal(batch)) {
        return;
    }
    bfs_word *path = bfs_solved(batch->run, batch->goal.depth);
    if (path != NULL) {
        bfs_trail_trace(&batch->trail, batch->goal.number, batch->goal.depth, path,
                        batch->children.states);
    }
}
