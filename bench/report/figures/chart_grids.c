/* The charts that show every cell of a pivot with its number: bars, and the heatmap. */
#include "report/figures/chart.h"

/* A row's name says which option it is a value of, since these charts have no axis for that. */
static const char *row_name(memory_pool *pool, const pivot *values, size_t row) {
    return pivot_name(pool, &values->rows, row, true);
}

/* With one column, the rows need no headings: each names its own bar. */
void chart_bars(const chart *self) {
    memory_pool *pool = self->figures->pool;
    const pivot *values = self->values;
    const bool has_headings = values->columns.count > 1 || values->rows.keys.count == 0;
    if (self->added->series_count == 0) {
        chart_begin(self, &drawing_rows, pivot_measure_label(pool, &values->query), NULL);
        self->added->is_linear = chart_is_linear(values, self->y_scale);
    }
    for (size_t i = 0; i < values->cell_count; i++) {
        const pivot_cell *cell = &values->cells[i];
        const char *name = has_headings ? pivot_name(pool, &values->columns, cell->column, true)
                                        : row_name(pool, values, cell->row);
        figure_series *series = chart_add_series(self, name, cell->column);
        if (has_headings && (i == 0 || cell->row != cell[-1].row)) {
            series->section = row_name(pool, values, cell->row);
        }
        figure_add_point(pool, series, 0, cell->value);
    }
    figure_explain(pool, self->added, chart_describe_bars(pool, values));
}

void chart_heatmap(const chart *self) {
    memory_pool *pool = self->figures->pool;
    const pivot *values = self->values;
    const key_list *across = &values->columns.keys;
    chart_begin(self, &drawing_cells, pivot_measure_label(pool, &values->query),
                across->count == 1 ? across->items[0]->label : NULL);
    self->added->is_linear = chart_is_linear(values, self->y_scale);
    for (size_t row = 0; row < values->rows.count; row++) {
        names_add(pool, &self->added->x_names, row_name(pool, values, row));
    }
    for (size_t column = 0; column < values->columns.count; column++) {
        figure_series *series = figure_add_series(
            pool, self->added, pivot_name(pool, &values->columns, column, false), look_of_guide);
        for (size_t row = 0; row < values->rows.count; row++) {
            figure_add_point(pool, series, (double)row + 1, pivot_at(values, row, column));
        }
    }
    figure_explain(pool, self->added, pool_format(pool, "%s.", pivot_describe(pool, values)));
}
