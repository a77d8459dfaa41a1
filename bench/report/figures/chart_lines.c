/* A curve for each engine along an axis of numbers or of names. */
#include "report/figures/chart.h"

#include <math.h>

/* Stops that double or so: most lie in the first tenth of the axis. */
static bool is_geometric(const level_list *stops, size_t count) {
    const double least = stops->items[0].number;
    const double greatest = stops->items[count - 1].number;
    return greatest >= 20 * least && stops->items[(count - 1) / 2].number < greatest / 5;
}

static void lay_out_axis(const chart *self, const level_list *stops, size_t count) {
    figure *added = self->added;
    added->x_names = stops->bins;
    for (size_t i = 0; !stops->is_numeric && i < count; i++) {
        names_add(self->figures->pool, &added->x_names, stops->items[i].cell.shown);
    }
    added->log_x = added->x_names.count == 0 && count > 0 && stops->items[0].number > 0 &&
                   (self->x_scale == SCALE_LOG ||
                    (self->x_scale == SCALE_FITTING && is_geometric(stops, count)));
}

static bool has_run(const pivot *values, size_t column, size_t stop_count) {
    bool is_found = false;
    for (size_t row = 0; row < stop_count && !is_found; row++) {
        const aggregate value = pivot_at(values, row, column);
        is_found = aggregate_has_run(&value);
    }
    return is_found;
}

static void add_curve(const chart *self, size_t column, size_t stop_count) {
    memory_pool *pool = self->figures->pool;
    const pivot *values = self->values;
    const level_list *stops = &values->rows.levels[0];
    figure_series *series =
        chart_add_series(self, pivot_name(pool, &values->columns, column, true), column);
    for (size_t row = 0; row < stop_count; row++) {
        const aggregate value = pivot_at(values, row, column);
        if (value.instances == 0) {
            self->added->shares_x = false;
            continue;
        }
        figure_add_point(pool, series,
                         stops->is_numeric ? stops->items[row].number : (double)row + 1, value);
    }
}

static void mention_unplaced(const chart *self, size_t stop_count) {
    const pivot *values = self->values;
    size_t unplaced = 0;
    for (size_t i = 0; i < values->cell_count; i++) {
        unplaced += values->cells[i].row == stop_count ? values->cells[i].value.instances : 0;
    }
    if (unplaced > 0) {
        figure_explain(
            self->figures->pool, self->added,
            pool_format(self->figures->pool, "Left out for having no %s: %zu of %zu results.",
                        values->rows.keys.items[0]->name, unplaced, values->query.chosen->count));
    }
}

void chart_lines(const chart *self) {
    memory_pool *pool = self->figures->pool;
    const pivot *values = self->values;
    const level_list *stops = &values->rows.levels[0];
    const size_t stop_count = levels_count_known(stops);
    chart_begin(self, &drawing_curves, pivot_measure_label(pool, &values->query),
                values->rows.keys.items[0]->label);
    self->added->is_linear = chart_is_linear(values, self->y_scale);
    self->added->shares_x = true;
    lay_out_axis(self, stops, stop_count);
    for (size_t column = 0; column < values->columns.count; column++) {
        if (has_run(values, column, stop_count)) {
            add_curve(self, column, stop_count);
        }
    }
    figure_explain(pool, self->added, chart_describe_bars(pool, values));
    mention_unplaced(self, stop_count);
    figure_join_twins(pool, self->added);
}
