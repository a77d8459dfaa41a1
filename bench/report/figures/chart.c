/* What the kinds of chart share: queries, looks, scales and words. */
#include "report/figures/chart.h"

#include <math.h>

/* Values that differ by less than this factor fit a linear axis. */
static const double NARROW_RANGE = 20;

static const variable *const ENGINE_KEY[] = {&variable_engine};

pivot_query chart_by(const selection *chosen, const variable *const *key, const variable *measure) {
    return (pivot_query){.chosen = chosen,
                         .rows = {key, key != NULL},
                         .columns = {ENGINE_KEY, 1},
                         .measure = measure};
}

pivot_query chart_by_instance(const selection *chosen, const variable *measure) {
    static const variable *const keys[] = {&variable_label, &variable_instance};
    pivot_query query = chart_by(chosen, NULL, measure);
    query.rows = (key_list){keys, 2};
    return query;
}

figure_series *chart_add_series(const chart *self, const char *name, size_t column) {
    const pivot_side *columns = &self->values->columns;
    const bool is_engine = columns->keys.count == 1 && columns->keys.items[0] == &variable_engine;
    const look style = is_engine ? look_of_engine(&self->figures->looks,
                                                  pivot_level(columns, column, 0)->engine->series)
                                 : look_by_number(column);
    return figure_add_series(self->figures->pool, self->added, name, style);
}

void chart_begin(const chart *self, const figure_drawing *drawing, const char *value_label,
                 const char *x_label) {
    figure *added = self->added;
    added->drawing = drawing;
    added->unit = self->values->query.measure->unit;
    added->value_label = added->value_label != NULL ? added->value_label : value_label;
    added->x_label = added->x_label != NULL ? added->x_label : x_label;
}

bool chart_is_linear(const pivot *values, axis_scale wanted) {
    double least = NAN;
    double greatest = NAN;
    for (size_t i = 0; i < values->cell_count; i++) {
        const aggregate *cell = &values->cells[i].value;
        if (cell->low < 0) {
            return true;
        }
        if (cell->value > 0 && isfinite(cell->value)) {
            least = fmin(least, cell->low > 0 ? cell->low : cell->value);
            greatest = fmax(greatest, isfinite(cell->high) ? cell->high : cell->value);
        }
    }
    const quantity_unit unit = values->query.measure->unit;
    if (wanted != SCALE_FITTING || unit == UNIT_RATIO) {
        return wanted == SCALE_LINEAR;
    }
    return !(greatest > NARROW_RANGE * least);
}

const char *chart_describe_bars(memory_pool *pool, const pivot *values) {
    bool has_bars = false;
    for (size_t i = 0; i < values->cell_count; i++) {
        has_bars = has_bars || values->cells[i].value.low < values->cells[i].value.high;
    }
    const bool is_median =
        aggregate_summary(values->query.measure, values->query.summary) == SUMMARY_MEDIAN;
    const char *bars = is_median ? ", with their quartiles" : ", with 95% intervals";
    return pool_format(pool, "%s%s.", pivot_describe(pool, values), has_bars ? bars : "");
}
