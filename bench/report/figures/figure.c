/* Building figures, and naming their files. */
#include "report/figures/figure.h"

const figure_measure figure_metrics[METRIC_COUNT] = {
    [METRIC_EXPANDED] = {"nodes", "Nodes expanded", UNIT_COUNT},
    [METRIC_GENERATED] = {"generated", "Nodes generated", UNIT_COUNT},
    [METRIC_SECONDS] = {"time", "Time (s)", UNIT_SECONDS},
    [METRIC_PEAK_BYTES] = {"memory", "Peak memory (bytes)", UNIT_BYTES},
    [METRIC_SETTLED] = {"settled", "States before the goal's layer", UNIT_COUNT},
    [METRIC_NODE_SECONDS] = {"node-time", "Time a node (s)", UNIT_SECONDS},
    [METRIC_STATE_BYTES] = {"state-bytes", "Peak memory a state (bytes)", UNIT_NUMBER},
};

figure *figure_add(figure_list *figures, const figure *model) {
    figure *added = pool_allocate(figures->pool, 1, sizeof *added);
    *added = *model;
    added->width = figures->width;
    added->stem = slug_make(figures->pool, &figures->stems,
                            pool_format(figures->pool, "%s %s %s", model->kind, model->title,
                                        model->names_one_instance ? "" : model->subtitle));
    figures->items = pool_extend(figures->pool, figures->items, figures->count, sizeof(figure *));
    figures->items[figures->count++] = added;
    return added;
}

figure_series *figure_add_series(memory_pool *pool, figure *self, const char *name, look style) {
    self->series = pool_extend(pool, self->series, self->series_count, sizeof *self->series);
    figure_series *series = &self->series[self->series_count++];
    series->name = name;
    series->look = style;
    return series;
}

void figure_add_point(memory_pool *pool, figure_series *series, double x, aggregate value) {
    series->points = pool_extend(pool, series->points, series->point_count, sizeof *series->points);
    series->points[series->point_count++] = (figure_point){x, value};
}

void figure_add_value(memory_pool *pool, figure_series *series, double x, double value) {
    figure_add_point(pool, series, x, (aggregate){{value, value, value}, 1, 1, ""});
}
