/* Figures, tables and a page, from a folder's stored records alone. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "experiment/outline.h"

#include <stdio.h>

typedef struct report_options {
    const char *baseline; /* engines as the summary names them, or NULL to have them chosen */
    const char *rival;
    bool spans_two_columns;
    const char *layout;     /* the file of the views; NULL for the folder's experiment.ini */
    bool wants_all_figures; /* the automatic ones too, where there are views */
} report_options;

/* Reads runs.jsonl, and experiment.ini, provenance.json and micro.json if they are there. Writes
 * runs.csv, figures/, tables/ and report.html beside them, and what it found to `summary`. */
bool report_folder(const char *folder, const report_options *options, FILE *summary,
                   bfs_error *error);

/* Finds the mistakes in the views before the experiment is measured. An error names the line. */
bool report_check_views(const outline *experiment, const report_options *options, bfs_error *error);

#endif
