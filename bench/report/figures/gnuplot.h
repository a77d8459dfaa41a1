/* Puts figures into a folder, and has gnuplot draw them. */
#ifndef REPORT_FIGURES_GNUPLOT_H
#define REPORT_FIGURES_GNUPLOT_H

#include "report/figures/figure.h"

/* Replaces the figures of an earlier report with the data files and scripts of these. */
bool gnuplot_write_sources(const figure_list *figures, const char *folder, bfs_error *error);

/* Runs the scripts. That gnuplot is not installed is no error: `*is_missing` says so. */
bool gnuplot_draw(const figure_list *figures, const char *folder, bool *is_missing,
                  bfs_error *error);

#endif
