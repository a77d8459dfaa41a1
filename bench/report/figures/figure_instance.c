/* Figures that look into one instance of a label: memory by structure, the two frontiers of a
 * two-way search, and what each search visits. */
#include "report/figures/figure.h"

#include "bfsbench/result.h"

#include <math.h>
#include <string.h>

static const char *remark_on_memory(memory_pool *pool, const outcome *one) {
    if (one->failure != NULL) {
        return one->failure;
    }
    if (isnan(one->metrics[METRIC_PEAK_BYTES])) {
        return "not measured";
    }
    const char *peak = quantity_cell(pool, one->metrics[METRIC_PEAK_BYTES], UNIT_BYTES).shown;
    return isnan(one->metrics[METRIC_QUEUE_BYTES]) ? pool_format(pool, "%s, parts unknown", peak)
                                                   : peak;
}

void figure_add_structures(figure_list *figures, const result_group *group) {
    static const figure_measure share = {"structures", "Share of peak memory (%)", UNIT_BYTES};
    memory_pool *pool = figures->pool;
    const measured_instance *instance = results_featured(group);
    const figure model = {
        .drawing = &drawing_stacks,
        .kind = share.word,
        .title = group->label,
        .subtitle = instance->best_run->instance,
        .caption = pool_format(pool, "Each engine's peak memory, and what it was spent on: %s.",
                               instance->best_run->instance),
        .measure = &share,
        .names_one_instance = true,
    };
    figure *added = figure_add(figures, &model);
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const outcome *one = &instance->outcomes[engine];
        figure_series *series =
            figure_add_series(pool, added, group->engines[engine],
                              look_of_engine(&figures->looks, group->engines[engine]));
        series->remark = remark_on_memory(pool, one);
        for (size_t part = 0; part < BFS_STRUCTURE_COUNT; part++) {
            figure_add_value(pool, series, (double)part, one->metrics[METRIC_QUEUE_BYTES + part]);
        }
    }
}

static void add_frontier(memory_pool *pool, figure *added, const stored_run *run, char side) {
    const bool is_forward = side == 'F';
    const double *layers = is_forward ? run->layers : run->backward_layers;
    const size_t count = is_forward ? run->layer_count : run->backward_count;
    figure_series *series =
        figure_add_series(pool, added, is_forward ? "from the start" : "from the goal",
                          look_by_number(added->series_count));
    const size_t steps = strlen(run->sides);
    for (size_t step = 0, depth = 0; step <= steps && depth < count; step++) {
        figure_add_value(pool, series, (double)step, layers[depth]);
        depth += run->sides[step] == side;
    }
}

void figure_add_frontiers(figure_list *figures, const result_group *group) {
    static const figure_measure states = {"frontiers", "States in the frontier", UNIT_COUNT};
    const measured_instance *instance = results_featured(group);
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const stored_run *run = instance->outcomes[engine].runs;
        if (run == NULL || run->sides[0] == '\0' || run->layer_count == 0 ||
            run->backward_count == 0) {
            continue;
        }
        const figure model = {
            .drawing = &drawing_curves,
            .kind = states.word,
            .title = group->label,
            .subtitle = group->engines[engine],
            .caption = pool_format(figures->pool,
                                   "The two frontiers of %s after each step, in which one side "
                                   "expands a layer: %s.",
                                   run->engine, run->instance),
            .measure = &states,
            .x_label = "Step (layers expanded)",
        };
        figure *added = figure_add(figures, &model);
        add_frontier(figures->pool, added, run, 'F');
        add_frontier(figures->pool, added, run, 'B');
    }
}

static const stored_run *run_with_picture(const outcome *one) {
    for (size_t i = 0; i < one->repetitions; i++) {
        if (one->runs[i].visited.cells != NULL) {
            return &one->runs[i];
        }
    }
    return NULL;
}

/* Engines that visit the very same cells share a panel. */
static void add_panel(memory_pool *pool, figure *added, const stored_run *run) {
    for (size_t i = 0; i < added->series_count; i++) {
        figure_series *series = &added->series[i];
        if (strcmp(series->visited->cells, run->visited.cells) == 0) {
            series->name = pool_join(pool, series->name, ", ", run->engine);
            return;
        }
    }
    figure_series *series = figure_add_series(pool, added, run->engine, look_by_number(0));
    series->visited = &run->visited;
    series->remark = pool_format(
        pool, "%s states", quantity_cell(pool, run->metrics[METRIC_STATES], UNIT_COUNT).shown);
}

void figure_add_visits(figure_list *figures, const result_group *group) {
    static const figure_measure cells = {"visits", "", UNIT_COUNT};
    const measured_instance *instance = results_featured(group);
    const figure model = {
        .drawing = &drawing_maps,
        .kind = cells.word,
        .title = group->label,
        .subtitle = "",
        .caption =
            pool_format(figures->pool,
                        "The cells that each search visits between the start S and the goal G: %s.",
                        instance->best_run->instance),
        .measure = &cells,
    };
    figure *added = NULL;
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const stored_run *run = run_with_picture(&instance->outcomes[engine]);
        if (run != NULL) {
            added = added != NULL ? added : figure_add(figures, &model);
            add_panel(figures->pool, added, run);
        }
    }
}
