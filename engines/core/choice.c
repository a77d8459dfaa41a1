/* Matching engines to a query by their own plans. */
#include "core/choice.h"

#include <math.h>
#include <stdio.h>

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
        const bool can_start =
            !(*engine)->only_by_name && plan.refusal == NULL && plan.fixed_bytes <= budget;
        if (can_start && (best == NULL || is_better(&plan, &best_plan, budget))) {
            best = *engine;
            best_plan = plan;
        }
    }
    control->selection.engine = selected;
    return best;
}

/* To the precision at which it is shown, so that the figure in a message is enough. */
static double rounded_up(double bytes) {
    double unit = 1;
    while (bytes >= 1024 * unit) {
        unit *= 1024;
    }
    const double step = unit > 1 && bytes < 100 * unit ? unit / 10 : unit;
    return ceil(bytes / step) * step;
}

typedef struct advice {
    char text[160];
} advice;

static advice suggest_engine(bfs_control *control) {
    const bfs_engine *selected = control->selection.engine;
    const bfs_engine *other = bfs_choose_engine(control);
    advice way_out = {"no engine can start within this memory limit"};
    if (other != NULL) {
        control->selection.engine = other;
        const double bytes = other->plan(&control->run).expected_bytes;
        control->selection.engine = selected;
        if (bytes <= (double)control->limits.bytes) {
            (void)snprintf(way_out.text, sizeof way_out.text, "try --engine %s", other->name);
        } else {
            (void)snprintf(way_out.text, sizeof way_out.text,
                           "--engine %s can start, but may need %s to finish", other->name,
                           bfs_format_bytes(bytes).text);
        }
    }
    return way_out;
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
    const advice way_out = suggest_engine(control);
    if (plan.refusal != NULL) {
        return bfs_stop(run, BFS_UNSUPPORTED, "%s %s; %s", engine->name, plan.refusal,
                        way_out.text);
    }
    return bfs_stop(run, BFS_UNSUPPORTED,
                    "%s needs %s for its tables, so raise --memory-limit from %s; or else %s",
                    engine->name, bfs_format_bytes(rounded_up(plan.fixed_bytes)).text,
                    bfs_format_bytes((double)control->limits.bytes).text, way_out.text);
}
