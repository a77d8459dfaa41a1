/* frontier: `ring` that forgets all but the last three layers.
 *
 * No parents are kept either. Once the goal and its distance are known, the path comes back by
 * halving: search from both ends for a middle state, and do the same for each half.
 *
 * Invariant: the visited set holds the layer that is being expanded, the one before it, and the
 *            next one so far. No move of an undirected space leads anywhere else.
 * Needs:     an undirected space.
 * Memory:    19 to 40 bytes for each one-word state of the three widest adjacent layers. For a
 *            path, the same for each of two searches to half the distance.
 */
#include "parts/cost.h"
#include "parts/halving.h"
#include "parts/path.h"
#include "parts/recent_layers.h"

static bfs_plan plan(const bfs_run *run) {
    if (!run->space->undirected) {
        return (bfs_plan){.refusal = "needs moves that can all be undone, and here some cannot"};
    }
    const double states = bfs_expected_states(run);
    const bool grows_fast = run->space->growth == BFS_GROWS_FAST;
    const bool halves = bfs_query_needs_path(run->query);
    /* Where layers grow fast, searches to half the distance are too small to matter much. */
    const double searches = !halves ? 1 : grows_fast ? 1.3 : 3;
    const double bytes = bfs_recent_expected_bytes(run->space, states, false);
    return (bfs_plan){
        .expected_bytes = fmin(searches, 2) * bytes,
        .expected_seconds =
            searches * bfs_cost_of_moves(run, states, 0.9 * bfs_cost_of_hashing(bytes / 32)),
    };
}

static void conclude(bfs_recent_layers *recent, const bfs_batch *batch) {
    const size_t words = batch->run->space->state_words;
    const uint64_t distance = batch->goal.depth;
    bfs_word *path = bfs_path_begin(batch->run, distance);
    if (path == NULL) {
        return;
    }
    bfs_state_copy(path + distance * words, bfs_recent_goal(recent, batch), words);
    bfs_recent_free(recent);
    if (bfs_find_path_by_halving(batch, path, distance)) {
        bfs_path_finish(batch->run, path, distance);
    }
}

static void search(bfs_run *run) {
    const bfs_query *query = run->query;
    bfs_batch batch;
    bfs_recent_layers recent;
    bool goes_on = bfs_batch_open_without_trail(&batch, run, false) &&
                   bfs_recent_open(&recent, run, query->starts, query->start_count, false);
    while (goes_on) {
        goes_on = bfs_recent_expand_layer(&recent, &batch);
    }
    if (bfs_batch_has_goal(&batch)) {
        conclude(&recent, &batch);
    }
}

static const bfs_option options[] = {BFS_HASH_OPTION, {0}};

const bfs_engine bfs_engine_frontier = {
    .size = sizeof(bfs_engine),
    .name = "frontier",
    .summary = "only the last three layers; the path by halving",
    .needs = "an undirected space",
    .options = options,
    .auto_role = BFS_AUTO_CANDIDATE,
    .plan = plan,
    .search = search,
};
