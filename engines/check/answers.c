/* One engine's answer and counts against those of the plain search. */
#include "check/judge.h"

#include <inttypes.h>

static bool count_holds(bfs_check *check, const char *name, uint64_t actual, uint64_t expected) {
    return actual == expected ||
           bfs_check_fail(check, "it counts %" PRIu64 " %s, but should count %" PRIu64, actual,
                          name, expected);
}

/* It has reached whole layers, and expanded all but the last. */
static bool whole_layers_hold(bfs_check *check, const bfs_result *result,
                              const bfs_result *expected) {
    uint64_t expanded = 0;
    for (size_t depth = 0; depth < result->distance; depth++) {
        expanded += expected->layers.sizes[depth];
    }
    return count_holds(check, "complete layers", result->layers.count, result->distance + 1) &&
           count_holds(check, "expanded", result->expanded, expanded) &&
           count_holds(check, "states", result->states,
                       expanded + result->layers.sizes[result->distance]);
}

/* A search in one direction must count exactly as the plain one, unless it has finished a layer in
 * which that stopped. */
static bool counts_hold(bfs_check *check, const bfs_result *result, const bfs_result *expected) {
    if (result->backward_layers.count > 0) {
        return true;
    }
    const bfs_engine *engine = bfs_engine_find(check->engines, result->engine);
    if (result->status == BFS_SOLVED && engine != NULL && engine->finishes_layers) {
        return whole_layers_hold(check, result, expected);
    }
    return count_holds(check, "complete layers", result->layers.count, expected->layers.count) &&
           count_holds(check, "states", result->states, expected->states) &&
           count_holds(check, "expanded", result->expanded, expected->expanded) &&
           (!result->counts_generated ||
            count_holds(check, "generated", result->generated, expected->generated));
}

bool bfs_judge_result(bfs_check *check, const bfs_space *space, const bfs_query *query,
                      const bfs_result *result, const bfs_result *expected) {
    const bool is_proved = query->mode == BFS_SOLVE && query->unreachable_because != NULL;
    bfs_result truth = *expected;
    if (is_proved && truth.status == BFS_DEPTH_LIMIT) {
        truth.status = BFS_UNREACHABLE;
    }
    if (!bfs_results_agree(result, &truth, &check->error) ||
        !bfs_verify(space, query, result, &check->error)) {
        return false;
    }
    return is_proved || !bfs_status_is_answer(result->status) ||
           !bfs_status_is_answer(truth.status) || counts_hold(check, result, expected);
}
