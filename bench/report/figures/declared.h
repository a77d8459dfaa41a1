/* The figures that an experiment file asks for. */
#ifndef REPORT_FIGURES_DECLARED_H
#define REPORT_FIGURES_DECLARED_H

#include "report/figures/figure.h"
#include "report/statistics/findings.h"

/* Adds nothing if the selection has nothing to show. An error names the line. */
bool declared_add_figure(figure_list *figures, const view *asked, const selection *chosen,
                         bfs_error *error);

/* A row for each finding, with its speed-up and its saving in nodes. */
void declared_add_answer(figure_list *figures, const answer *found, const char *stem);

#endif
