/* The figures that a report makes unasked: for each label, those that its records support. */
#ifndef REPORT_FIGURES_AUTOMATIC_H
#define REPORT_FIGURES_AUTOMATIC_H

#include "report/figures/figure.h"
#include "report/statistics/micro.h"

/* `rival` is the other engine of the scatter plot, or NULL to have it chosen. */
void automatic_add_label(figure_list *figures, const result_group *group, const char *rival);
void automatic_add_micro(figure_list *figures, const micro_list *results);

/* The parts of the first. Each may add no figure. */
void automatic_add_sweeps(figure_list *figures, const result_group *group);
void automatic_add_threads(figure_list *figures, const result_group *group);
void automatic_add_layers(figure_list *figures, const result_group *group);
void automatic_add_structures(figure_list *figures, const result_group *group,
                              const measured_instance *instance);
void automatic_add_frontiers(figure_list *figures, const result_group *group,
                             const measured_instance *instance);
void automatic_add_visits(figure_list *figures, const result_group *group,
                          const measured_instance *instance);

#endif
