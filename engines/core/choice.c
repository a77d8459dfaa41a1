/* Matching engines to a query by their own plans. */
#include "core/choice.h"

#include <math.h>

double bfs_expected_states(const bfs_run *run) {
    const bfs_query *query = run->query;
    /* A random goal lies halfway through the space. */
    const double whole = run->space->state_bound / (query->mode == BFS_SOLVE ? 2 : 1);
    if (!query->has_max_depth) {
        return whole;
    }
    /* Moves back and transpositions keep the growth of layers well below the degree. */
    const double growth = fmax((double)run->space->max_degree / 2, 1.5);
    return fmin(whole, 4 * (double)query->start_count * pow(growth, (double)query->max_depth));
}

bfs_plan bfs_engine_plan(const bfs_engine *engine, const bfs_space *space, const bfs_query *query) {
    const bfs_limits limits = {.size = sizeof limits, .bytes = UINT64_MAX};
    bfs_result result;
    bfs_control control;
    bfs_control_open(&control, space, query, &limits, &result);
    control.selection.engine = engine;
    return engine->plan(&control.run);
}

static bool is_better(const bfs_plan *plan, const bfs_plan *best, double budget) {
    const bool fits = plan->expected_bytes <= budget;
    if (fits != (best->expected_bytes <= budget)) {
        return fits;
    }
    return fits ? plan->expected_seconds < best->expected_seconds
                : plan->expected_bytes < best->expected_bytes;
}

const bfs_engine *bfs_choose_engine(bfs_control *control) {
    const double budget = (double)control->limits.bytes;
    const bfs_engine *selected = control->selection.engine;
    const bfs_engine *best = NULL;
    bfs_plan best_plan = {0};
    for (const bfs_engine *const *engine = bfs_engines; *engine != NULL; engine++) {
        control->selection.engine = *engine;
        const bfs_plan plan = (*engine)->plan(&control->run);
        const bool can_start = plan.refusal == NULL && plan.fixed_bytes <= budget;
        if (can_start && (best == NULL || is_better(&plan, &best_plan, budget))) {
            best = *engine;
            best_plan = plan;
        }
    }
    control->selection.engine = selected;
    return best;
}

bool bfs_admit_engine(bfs_control *control) {
    bfs_run *run = &control->run;
    const bfs_engine *engine = control->selection.engine;
    if (engine == NULL) {
        return bfs_stop(run, BFS_UNSUPPORTED, "no engine can run this query");
    }
    const bfs_plan plan = engine->plan(run);
    if (plan.refusal == NULL && plan.fixed_bytes <= (double)control->limits.bytes) {
        return true;
    }
    const bfs_engine *other = bfs_choose_engine(control);
    const char *way_out = other != NULL ? other->name : "auto";
    if (plan.refusal != NULL) {
        return bfs_stop(run, BFS_UNSUPPORTED, "%s %s; try --engine %s", engine->name, plan.refusal,
                        way_out);
    }
    return bfs_stop(run, BFS_UNSUPPORTED,
                    "%s needs %s for its tables, but the memory limit is %s; raise "
                    "--memory-limit or try --engine %s",
                    engine->name, bfs_format_bytes(plan.fixed_bytes).text,
                    bfs_format_bytes((double)control->limits.bytes).text, way_out);
}
