/* Figures, tables and a page, from a folder's stored records alone. */
#ifndef REPORT_REPORT_H
#define REPORT_REPORT_H

#include "bfsbench/base.h"

#include <stdio.h>

typedef struct report_options {
    const char *baseline; /* engines as the summary names them, or NULL to have them chosen */
    const char *rival;
    bool spans_two_columns;
} report_options;

/* Reads runs.jsonl, and provenance.json and micro.json if they are there. Writes runs.csv,
 * figures/, tables/ and report.html beside them, and a summary table to `summary`. */
bool report_folder(const char *folder, const report_options *options, FILE *summary,
                   bfs_error *error);

#endif
