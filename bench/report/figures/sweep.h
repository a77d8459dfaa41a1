/* Figures with a curve for each engine, over instances that lie along an axis. */
#ifndef REPORT_FIGURES_SWEEP_H
#define REPORT_FIGURES_SWEEP_H

#include "report/data/settings.h"
#include "report/figures/figure.h"

typedef struct sweep_axis {
    const char *word; /* for file names and captions */
    const char *label;
    bool is_logarithmic;
    /* NAN if the instance has no place on the axis. Without this, the place is the factor. */
    double (*position)(const stored_run *run);
    const char *factor; /* the parameter that moves along it, or NULL */
    bool sizes_vary;
    size_t fewest_stops; /* that make a figure; at least 2 */
} sweep_axis;

/* Whether the factor more than doubles the size of the state space, the others being held. */
bool sweep_sets_size(memory_pool *pool, const result_group *group, const char *factor);

/* A parameter as a number; NAN if it is none, or NULL. */
double sweep_number(const char *value);

/* For each setting with enough positions, adds a figure of each metric, and one of speed-ups. */
void sweep_add_figures(figure_list *figures, const result_group *group, const sweep_axis *axis,
                       const metric *metrics, size_t metric_count);

#endif
