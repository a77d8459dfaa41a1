/* parallel: every state has one owner among the threads, who alone marks and expands it.
 *
 * A thread keeps the children that it owns, and mails the others. Mail is read between two
 * barriers, so each part of the visited set has one writer and nothing needs a lock. A layer is a
 * set, whoever makes it: the layers and counts are the same on any number of threads.
 *
 * Invariant: between layers, each thread's log holds the states of the frontier that it owns.
 * Needs:     nothing.
 * Memory:    with ranks, as `bitset`; without, as `frontier`, or as `ring` in a directed space. For
 *            a path the older layers stay in the logs, and are searched for each parent. Each
 *            thread adds half a megabyte, and about 36 bytes for each move of the largest degree.
 */
#include "parallel/parallel.h"

#include "parts/cost.h"

enum {
    FEWEST_SHARED_MOVES = 4096 /* a thinner layer is over before the other threads have begun */
};

static bfs_plan plan_with_ranks(const bfs_run *run) {
    const bfs_space *space = run->space;
    const double states = bfs_expected_states(run);
    const double bitmap = (double)space->rank_count / 8;
    const double logged = bfs_query_needs_path(run->query) ? states : states / 4;
    return (bfs_plan){
        .fixed_bytes = bitmap,
        .expected_bytes = bitmap + logged * (double)(space->state_words * sizeof(bfs_word)),
        .expected_seconds = bfs_cost_of_memory(bitmap) +
                            bfs_cost_of_moves(run, states, 4.5 + bfs_cost_of_ranking(space)),
    };
}

static bfs_plan plan_with_sets(const bfs_run *run) {
    const double states = bfs_expected_states(run);
    return (bfs_plan){
        .expected_bytes =
            bfs_recent_expected_bytes(run->space, states, bfs_query_needs_path(run->query)),
        .expected_seconds = bfs_cost_of_moves(run, states, 1.15 * bfs_cost_of_hashing(states)),
    };
}

static bool uses_ranks(const bfs_run *run) {
    if (run->space->rank_count == 0 || bfs_run_option_is(run, "visited", "hash")) {
        return false;
    }
    const bfs_plan ranked = plan_with_ranks(run);
    return bfs_run_option_is(run, "visited", "bits") ||
           (ranked.fixed_bytes <= (double)run->memory_limit / 2 &&
            ranked.expected_seconds < plan_with_sets(run).expected_seconds);
}

static bfs_plan plan(const bfs_run *run) {
    if (run->space->rank_count == 0 && bfs_run_option_is(run, "visited", "bits")) {
        return (bfs_plan){.refusal = "needs ranks for visited=bits, and this instance has none"};
    }
    bfs_plan chosen = uses_ranks(run) ? plan_with_ranks(run) : plan_with_sets(run);
    const double buffers = bfs_parallel_buffer_bytes(run);
    chosen.fixed_bytes += buffers;
    chosen.expected_bytes += buffers;
    chosen.expected_seconds =
        bfs_cost_of_memory(buffers) + bfs_cost_on_threads(run, chosen.expected_seconds);
    return chosen;
}

/* Layer 0 of each log stays empty, and the starts are layer 1. */
static bool open_share(parallel_share *share, bfs_run *run) {
    if (!bfs_children_open(&share->children, run)) {
        return false;
    }
    const size_t capacity = share->children.capacity;
    share->ranks = bfs_allocate(run, BFS_MEMORY_OTHER, capacity, sizeof *share->ranks);
    share->positions = bfs_allocate(run, BFS_MEMORY_OTHER, capacity, sizeof *share->positions);
    return bfs_recent_open(&share->recent, run, run->query->starts, 0,
                           bfs_query_needs_path(run->query));
}

static bool open_search(parallel_search *search) {
    bfs_run *run = search->run;
    if (uses_ranks(run)) {
        search->visited = bfs_allocate(run, BFS_MEMORY_VISITED, run->space->rank_count / 64 + 1,
                                       sizeof(uint64_t));
    }
    search->shares = bfs_allocate(run, BFS_MEMORY_OTHER, run->threads, sizeof *search->shares);
    for (unsigned share = 0; share < run->threads; share++) {
        if (search->shares == NULL || !open_share(&search->shares[share], run)) {
            return false;
        }
    }
    return bfs_keep_going(run) && bfs_parallel_open_mail(search) && bfs_parallel_seed(search);
}

static uint64_t parents_left(const parallel_search *search) {
    uint64_t count = 0;
    for (unsigned share = 0; share < search->run->threads; share++) {
        count += search->shares[share].parents.left;
    }
    return count;
}

static bool is_long(const parallel_search *search) {
    return parents_left(search) * search->run->space->max_degree >= FEWEST_SHARED_MOVES;
}

/* The children become the parents. */
static bool turn_over(parallel_search *search) {
    for (unsigned share = 0; share < search->run->threads; share++) {
        parallel_share *own = &search->shares[share];
        if (!bfs_recent_advance(&own->recent)) {
            return false;
        }
        if (search->visited != NULL && !own->recent.keeps_whole_log) {
            bfs_layer_log_forget_before(&own->recent.log, bfs_recent_depth(&own->recent));
        }
        own->parents = bfs_recent_frontier(&own->recent);
    }
    return true;
}

static bool visit_parents(const parallel_search *search) {
    for (unsigned share = 0; bfs_wants_visit(search->run) && share < search->run->threads;
         share++) {
        for (bfs_log_reader layer = search->shares[share].parents; layer.left > 0;) {
            const bfs_state_span span = bfs_log_peek(&layer, BFS_BATCH_STATES);
            bfs_log_skip(&layer, span.count);
            if (!bfs_visit(search->run, span.states, span.count)) {
                return false;
            }
        }
    }
    return true;
}

static void look_for_goal(void *context, unsigned share) {
    const parallel_search *search = context;
    const bfs_run *run = search->run;
    parallel_share *own = &search->shares[share];
    for (bfs_log_reader layer = own->parents; layer.left > 0 && own->goal == NULL;) {
        const bfs_state_span span = bfs_log_peek(&layer, SIZE_MAX);
        const size_t position = bfs_find_goal(run->space, run->query, span.states, span.count);
        own->goal = position < span.count ? span.states + position * layer.words : NULL;
        bfs_log_skip(&layer, span.count);
    }
}

static void walk_back(const parallel_search *search, const bfs_word *goal, bfs_word *path) {
    const bfs_space *space = search->run->space;
    const bfs_word *state = goal;
    for (uint64_t depth = search->run->result->distance; state != NULL; depth--) {
        bfs_word *child = path + depth * space->state_words;
        bfs_state_copy(child, state, space->state_words);
        state = NULL;
        for (unsigned share = 0; depth > 0 && state == NULL && share < search->run->threads;
             share++) {
            const parallel_share *own = &search->shares[share];
            state = bfs_layer_log_find_parent(&own->recent.log, bfs_forward(space), child,
                                              depth + 1, &own->children);
        }
    }
}

/* False if a goal is among the parents, and has ended the run. */
static bool test_goals(parallel_search *search) {
    bfs_run *run = search->run;
    bfs_share_work(run, is_long(search), look_for_goal, search);
    for (unsigned share = 0; share < run->threads; share++) {
        const parallel_share *own = &search->shares[share];
        if (own->goal != NULL) {
            bfs_word *path = bfs_solved(run, bfs_recent_depth(&own->recent) - 1);
            if (path != NULL) {
                walk_back(search, own->goal, path);
            }
            return false;
        }
    }
    return true;
}

static bool make_layer(parallel_search *search) {
    while (parents_left(search) > 0) {
        if (!bfs_parallel_round(search, is_long(search))) {
            return false;
        }
    }
    return turn_over(search) && visit_parents(search);
}

static void search(bfs_run *run) {
    parallel_search parallel = {.run = run, .uses_avx2 = bfs_run_uses_avx2(run)};
    bool goes_on = open_search(&parallel) && turn_over(&parallel);
    while (goes_on && make_layer(&parallel)) {
        goes_on = bfs_complete_layer(run, parents_left(&parallel));
        goes_on = (run->query->mode != BFS_SOLVE || test_goals(&parallel)) && goes_on;
    }
}

static const bfs_option options[] = {
    {"visited", "auto|bits|hash", "a bit for each rank if that pays, or always, or hash sets"},
    {0},
};

const bfs_engine bfs_engine_parallel = {
    .size = sizeof(bfs_engine),
    .name = "parallel",
    .summary = "all cores on any domain, each owning a part of the states",
    .needs = "nothing",
    .options = options,
    .finishes_layers = true,
    .is_threaded = true,
    .plan = plan,
    .search = search,
};
