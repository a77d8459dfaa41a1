/* bidir: two `ring` searches, from the starts and from the goals, until they meet.
 *
 * Each step expands one whole layer of the side whose frontier is smaller, the forward one on a
 * tie; with policy=alternate the sides take turns.
 *
 * Invariant: while the sides share no state, the distance exceeds the sum of their depths. So the
 *            first shared state lies on a shortest path, and in the other side's frontier.
 * Needs:     listed goals, and predecessors.
 * Memory:    as `ring`, for far fewer states.
 * Source:    Pohl, "Bi-directional search" (1971), whose cardinality rule is the swap.
 */
#include "parts/batch.h"
#include "parts/cost.h"
#include "parts/hash_set.h"
#include "parts/ring_queue.h"

#include <math.h>

typedef struct side {
    bfs_batch batch;
    bfs_ring_queue queue;
    bfs_hash_set visited;
} side;

static bfs_plan plan(const bfs_run *run) {
    if (run->query->mode != BFS_SOLVE) {
        return (bfs_plan){.refusal = "searches towards a goal, so it cannot explore"};
    }
    if (!bfs_query_lists_goals(run->query)) {
        return (bfs_plan){.refusal =
                              "must start from the goals, and here they are not known in advance"};
    }
    if (bfs_space_predecessors(run->space) == NULL) {
        return (bfs_plan){.refusal = "needs predecessors, and this instance has none"};
    }
    /* Layers of real puzzles stop growing, so the saving is less than the textbook square root. */
    const double states = run->space->grows_slowly ? 0.7 * bfs_expected_states(run)
                                                   : 2 * pow(bfs_expected_states(run), 0.72);
    return (bfs_plan){
        .expected_bytes = states * (bfs_hash_set_bytes_per_state(run->space) +
                                    4 * bfs_ring_queue_bytes_per_state(run->space) +
                                    bfs_trail_bytes_per_state(run)),
        .expected_seconds = bfs_cost_of_moves(run, states, 15),
    };
}

static size_t find_meeting(const bfs_batch *batch, const bfs_word *states, size_t count) {
    const side *other = batch->goal_context;
    return bfs_hash_set_find_first(&other->visited, states, count);
}

static bool seed(side *own, const side *other, const bfs_word *states, size_t count) {
    bfs_run *run = own->batch.run;
    own->batch.find_goal = find_meeting;
    own->batch.goal_context = other;
    own->queue = bfs_ring_queue_empty(run);
    return bfs_hash_set_open(&own->visited, run, states, count) &&
           bfs_ring_queue_push(&own->queue, states, count);
}

/* The last batch is queued too, which is where `conclude` looks for the meeting. */
static bool expand_layer(side *own) {
    bfs_batch *batch = &own->batch;
    for (size_t left = own->queue.count; left > 0; left -= batch->parent_count) {
        const bfs_state_span front = bfs_ring_queue_span(&own->queue, 0, left);
        const bfs_word *children = batch->children.states;
        bfs_batch_expand(batch, front.states, front.count);
        if (!bfs_hash_set_reserve(&own->visited, batch->child_count)) {
            return false;
        }
        batch->fresh_count =
            bfs_hash_set_insert(&own->visited, children, batch->child_count, batch->fresh);
        const bool goes_on = bfs_batch_keep_fresh(batch);
        bfs_ring_queue_drop(&own->queue, batch->parent_count);
        if (!bfs_ring_queue_push(&own->queue, children, batch->fresh_count) || !goes_on) {
            return false;
        }
    }
    return bfs_batch_finish_layer(batch);
}

/* States that both sides have counted. With the test at generation that is the meeting alone. */
static uint64_t count_shared(const side *own, const side *other) {
    if (!own->batch.run->result->tests_goal_at_expansion) {
        return own->batch.goal.is_found ? 1 : 0;
    }
    uint64_t shared = 0;
    for (size_t position = 0; position < own->queue.count;) {
        const bfs_state_span rest =
            bfs_ring_queue_span(&own->queue, position, own->queue.count - position);
        const size_t unshared = bfs_hash_set_find_first(&other->visited, rest.states, rest.count);
        shared += unshared < rest.count ? 1 : 0;
        position += unshared < rest.count ? unshared + 1 : unshared;
    }
    return shared;
}

static uint64_t number_in_frontier(const side *own, const bfs_word *state) {
    const bfs_query wanted = {.size = sizeof wanted, .goals = state, .goal_count = 1};
    size_t position = 0;
    while (position < own->queue.count) {
        const bfs_state_span rest =
            bfs_ring_queue_span(&own->queue, position, own->queue.count - position);
        const size_t before =
            bfs_find_goal(own->batch.run->space, &wanted, rest.states, rest.count);
        position += before;
        if (before < rest.count) {
            break;
        }
    }
    return own->batch.expanded + position;
}

/* Writes one side's half of the path, and returns where it ends. */
static const bfs_word *trace(const side *own, uint64_t number, uint64_t depth, bfs_word *path) {
    const bfs_batch *batch = &own->batch;
    const size_t words = batch->run->space->state_words;
    const uint64_t origin = batch->is_backward ? batch->run->result->distance : 0;
    bfs_trail_trace(&batch->trail, number, depth, path + origin * words,
                    batch->is_backward ? -1 : 1, batch->children.states);
    return path + (batch->is_backward ? origin - depth : depth) * words;
}

static void conclude(const side *own, const side *other) {
    bfs_run *run = own->batch.run;
    const bfs_goal *meeting = &own->batch.goal;
    run->result->states -= count_shared(own, other);
    if (!meeting->is_found || run->result->status == BFS_MEMOUT) {
        return;
    }
    bfs_word *path = bfs_solved(run, meeting->depth + other->batch.depth);
    if (path != NULL) {
        const bfs_word *state = trace(own, meeting->number, meeting->depth, path);
        trace(other, number_in_frontier(other, state), other->batch.depth, path);
    }
}

static void search(bfs_run *run) {
    const bfs_query *query = run->query;
    const bool alternates = bfs_run_option_is(run, "policy", "alternate");
    side forward;
    side backward;
    run->result->states += query->goal_count;
    if (!bfs_visit_backward(run, query->goals, query->goal_count) ||
        !bfs_complete_backward_layer(run, query->goal_count) ||
        !bfs_batch_open(&forward.batch, run) || !bfs_batch_open_backward(&backward.batch, run) ||
        !seed(&forward, &backward, query->starts, query->start_count) ||
        !seed(&backward, &forward, query->goals, query->goal_count)) {
        return;
    }
    side *own = &backward;
    do {
        const bool goes_forward =
            alternates ? own == &backward : forward.queue.count <= backward.queue.count;
        own = goes_forward ? &forward : &backward;
    } while (expand_layer(own));
    conclude(own, own == &forward ? &backward : &forward);
}

static const bfs_option options[] = {
    {"policy", "smaller|alternate", "expand the side with the smaller frontier, or take turns"},
    BFS_HASH_OPTION,
    {0},
};

const bfs_engine bfs_engine_bidir = {
    .size = sizeof(bfs_engine),
    .name = "bidir",
    .summary = "from both ends, expanding the smaller frontier",
    .needs = "listed goals and predecessors",
    .options = options,
    .plan = plan,
    .search = search,
};
