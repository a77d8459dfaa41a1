/* The kinds of figure that show a pivot. An automatic figure and a declared one differ only in who
 * writes the query. Each of these fills a figure that has no series yet, gives it the labels that
 * it lacks, and adds to its caption how it is read. */
#ifndef REPORT_FIGURES_CHART_H
#define REPORT_FIGURES_CHART_H

#include "report/figures/figure.h"
#include "report/statistics/pivot.h"

typedef struct chart {
    figure_list *figures;
    figure *added;
    const pivot *values;
    const pivot *across; /* for a scatter plot of two numbers: the same query for its x; or NULL */
    axis_scale x_scale;
    axis_scale y_scale;
} chart;

/* A curve for each column, along the one key of the rows. */
void chart_lines(const chart *self);

/* A bar or marker for each column, under each row. A figure may take several pivots in turn. */
void chart_bars(const chart *self);

void chart_heatmap(const chart *self);

/* These three take the pivot of chart_by_instance. Without `across`, a scatter plot has the
 * baseline's column on x, and the others on y. */
void chart_scatter(const chart *self);
void chart_cactus(const chart *self);
void chart_profile(const chart *self);

/* A column for each engine, and a row for each level of `key`, or for each instance. */
pivot_query chart_by(const selection *chosen, const variable *const *key, const variable *measure);
pivot_query chart_by_instance(const selection *chosen, const variable *measure);

/* What the kinds share. */

figure_series *chart_add_series(const chart *self, const char *name, size_t column);

/* Sets the figure's drawing and unit, and each label that is still NULL. */
void chart_begin(const chart *self, const figure_drawing *drawing, const char *value_label,
                 const char *x_label);

/* Whether the pivot's values go on a linear axis. A logarithmic one cannot show a negative. */
bool chart_is_linear(const pivot *values, axis_scale wanted);

/* "Medians over 10 instances, with their quartiles." */
const char *chart_describe_bars(memory_pool *pool, const pivot *values);

#endif
