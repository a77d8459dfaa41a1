/* A point for each instance: one engine against another, or one number against another. */
#include "report/figures/chart.h"

#include <math.h>

/* "Time of ring (s)" from "Time (s)"; "Nodes expanded by ring". */
static const char *label_for(memory_pool *pool, const variable *measure, const char *engine) {
    const char *label = measure->label;
    const bool is_done_by = measure->unit == UNIT_COUNT && measure != &variable_settled;
    const size_t length = variable_unit_start(measure);
    return pool_format(pool, "%.*s %s %s%s", (int)length, label, is_done_by ? "by" : "of", engine,
                       label + length);
}

/* Returns how many results have no place, for a number that was not counted. */
static size_t add_points(const chart *self, size_t column, size_t x_column, bool is_by_label) {
    memory_pool *pool = self->figures->pool;
    const pivot *values = self->values;
    const level *label = NULL;
    figure_series *series = NULL;
    size_t unplaced = 0;
    for (size_t row = 0; row < values->rows.count; row++) {
        const aggregate x = pivot_at(self->across != NULL ? self->across : values, row, x_column);
        const aggregate y = pivot_at(values, row, column);
        if (isnan(x.value) || isnan(y.value) || !aggregate_has_run(&x) || !aggregate_has_run(&y)) {
            unplaced++;
            continue;
        }
        if (is_by_label && label != pivot_level(&values->rows, row, 0)) {
            label = pivot_level(&values->rows, row, 0);
            series = figure_add_series(pool, self->added, label->cell.shown,
                                       look_by_number(self->added->series_count));
        } else if (series == NULL) {
            series =
                chart_add_series(self, pivot_name(pool, &values->columns, column, false), column);
        }
        figure_add_point(pool, series, x.value, y);
    }
    return unplaced;
}

static size_t baseline_column(const pivot *values) {
    size_t column = values->columns.count - 1;
    while (column > 0 &&
           pivot_level(&values->columns, column, 0)->engine != values->query.chosen->baseline) {
        column--;
    }
    return column;
}

/* Two engines leave the colours free to tell the labels apart. */
static size_t set_against_baseline(const chart *self) {
    memory_pool *pool = self->figures->pool;
    const pivot *values = self->values;
    const variable *measure = values->query.measure;
    const size_t baseline = baseline_column(values);
    const bool is_pair = values->columns.count == 2;
    const char *name = pivot_name(pool, &values->columns, baseline, false);
    const char *rival = is_pair ? pivot_name(pool, &values->columns, 1 - baseline, false) : NULL;
    chart_begin(self, &drawing_scatter, is_pair ? label_for(pool, measure, rival) : measure->label,
                label_for(pool, measure, name));
    self->added->has_diagonal = true;
    self->added->log_x = !self->added->is_linear;
    figure_explain(pool, self->added,
                   pool_format(pool,
                               "A point for each of %zu instances; below the diagonal, the "
                               "value is less than that of %s.",
                               values->rows.count, name));
    size_t unplaced = 0;
    for (size_t column = 0; column < values->columns.count; column++) {
        if (column != baseline) {
            unplaced +=
                add_points(self, column, baseline, is_pair && values->rows.levels[0].count > 1);
        }
    }
    return unplaced;
}

static size_t set_against_number(const chart *self) {
    memory_pool *pool = self->figures->pool;
    const pivot *values = self->values;
    chart_begin(self, &drawing_scatter, pivot_measure_label(pool, &values->query),
                pivot_measure_label(pool, &self->across->query));
    self->added->log_x = !chart_is_linear(self->across, self->x_scale);
    figure_explain(
        pool, self->added,
        pool_format(pool, "A point for each engine on each of %zu instances.", values->rows.count));
    size_t unplaced = 0;
    for (size_t column = 0; column < values->columns.count; column++) {
        unplaced += add_points(self, column, column, false);
    }
    return unplaced;
}

void chart_scatter(const chart *self) {
    memory_pool *pool = self->figures->pool;
    const bool shares_scale = self->across == NULL && self->y_scale == SCALE_FITTING;
    self->added->is_linear =
        chart_is_linear(self->values, shares_scale ? self->x_scale : self->y_scale);
    const size_t unplaced =
        self->across != NULL ? set_against_number(self) : set_against_baseline(self);
    if (unplaced > 0) {
        figure_explain(pool, self->added,
                       pool_format(pool, "Left out, as not run or not counted: %zu.", unplaced));
    }
}
