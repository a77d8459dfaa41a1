/* bidir: two searches, from the starts and from the goals, until they meet.
 *
 * Each step expands one whole layer of the side whose frontier is smaller, the forward one on a
 * tie; with policy=alternate the sides take turns.
 *
 * Invariant: while the sides share no state, the distance exceeds the sum of their depths. So the
 *            first shared state lies on a shortest path, and in the other side's frontier.
 * Needs:     listed goals, and predecessors.
 * Memory:    as `frontier` on each side, or as `ring` in a directed space, for far fewer states.
 *            For a path the older layers stay in the log, and are searched for each parent.
 * Source:    Pohl, "Bi-directional search" (1971), whose cardinality rule is the swap.
 */
#include "parts/cost.h"
#include "parts/path.h"
#include "parts/recent_layers.h"

#include <math.h>

typedef struct side {
    bfs_batch batch;
    bfs_recent_layers recent;
} side;

/* Layers of real puzzles stop growing, so the saving is less than the textbook square root. Only
 * graphs with hubs come close to it. Each of many goals brings its own first layers. */
static double expected_states(const bfs_run *run) {
    const bfs_space *space = run->space;
    const double one_way = bfs_expected_states(run);
    if (space->growth == BFS_GROWS_AS_A_MAP) {
        return 0.7 * one_way;
    }
    const double exponent = space->growth == BFS_GROWS_SLOWLY ? 0.77
                            : space->max_degree > 64          ? 0.55
                                                              : 0.72;
    return 2 * pow(one_way, exponent) + 4 * (double)run->query->goal_count;
}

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
    const double states = expected_states(run);
    return (bfs_plan){
        .expected_bytes =
            2 * bfs_recent_expected_bytes(run->space, states / 2, run->query->wants_path),
        .expected_seconds = bfs_cost_of_moves(run, states, 3 + bfs_cost_of_hashing(states)),
    };
}

static size_t find_meeting(const bfs_batch *batch, const bfs_word *states, size_t count) {
    const side *other = batch->goal_context;
    return bfs_hash_set_find_first(&other->recent.visited, states, count);
}

static bool open_side(side *own, const side *other, bfs_run *run, bool is_backward) {
    const bfs_query *query = run->query;
    if (!bfs_batch_open_without_trail(&own->batch, run, is_backward)) {
        return false;
    }
    own->batch.find_goal = find_meeting;
    own->batch.goal_context = other;
    return bfs_recent_open(&own->recent, run, is_backward ? query->goals : query->starts,
                           is_backward ? query->goal_count : query->start_count, query->wants_path);
}

/* States that both sides have counted. With the test at generation that is the meeting alone. */
static uint64_t count_shared(const side *own, const side *other) {
    if (!own->batch.run->result->tests_goal_at_expansion) {
        return own->batch.goal.is_found ? 1 : 0;
    }
    uint64_t shared = 0;
    bfs_log_reader queued = bfs_layer_log_read_from(&own->recent.log, own->batch.depth);
    while (queued.left > 0) {
        const bfs_state_span rest = bfs_log_peek(&queued, SIZE_MAX);
        const size_t unshared =
            bfs_hash_set_find_first(&other->recent.visited, rest.states, rest.count);
        shared += unshared < rest.count ? 1 : 0;
        bfs_log_skip(&queued, unshared < rest.count ? unshared + 1 : unshared);
    }
    return shared;
}

static bool trace(const side *own, bfs_word *meeting, uint64_t depth) {
    const bfs_space *space = own->batch.run->space;
    const bfs_direction direction =
        own->batch.is_backward ? bfs_backward(space) : bfs_forward(space);
    return bfs_layer_log_trace(&own->recent.log, direction, meeting, depth, &own->batch.children);
}

static void conclude(const side *own, const side *other) {
    bfs_run *run = own->batch.run;
    run->result->states -= count_shared(own, other);
    if (!bfs_batch_has_goal(&own->batch)) {
        return;
    }
    const size_t words = run->space->state_words;
    const uint64_t own_depth = own->batch.goal.depth;
    const uint64_t other_depth = other->batch.depth;
    bfs_word *path = bfs_path_begin(run, own_depth + other_depth);
    if (path == NULL) {
        return;
    }
    bfs_word *meeting = path + (own->batch.is_backward ? other_depth : own_depth) * words;
    bfs_state_copy(meeting, bfs_recent_goal(&own->recent, &own->batch), words);
    if (trace(own, meeting, own_depth) && trace(other, meeting, other_depth)) {
        bfs_path_finish(run, path, own_depth + other_depth);
    }
}

static uint64_t frontier_size(const side *own) {
    return own->batch.reached - own->batch.expanded;
}

static void search(bfs_run *run) {
    const bfs_query *query = run->query;
    const bool alternates = bfs_run_option_is(run, "policy", "alternate");
    side forward;
    side backward;
    run->result->states += query->goal_count;
    if (!bfs_visit_backward(run, query->goals, query->goal_count) ||
        !bfs_complete_backward_layer(run, query->goal_count) ||
        !open_side(&forward, &backward, run, false) || !open_side(&backward, &forward, run, true)) {
        return;
    }
    side *own = &backward;
    do {
        const bool goes_forward =
            alternates ? own == &backward : frontier_size(&forward) <= frontier_size(&backward);
        own = goes_forward ? &forward : &backward;
    } while (bfs_recent_expand_layer(&own->recent, &own->batch));
    bfs_set_measure(run, "expanded_forward", (double)forward.batch.expanded);
    bfs_set_measure(run, "expanded_backward", (double)backward.batch.expanded);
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
    .auto_role = BFS_AUTO_CANDIDATE,
    .plan = plan,
    .search = search,
};
