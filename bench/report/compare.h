/* Two folders of results side by side. */
#ifndef REPORT_COMPARE_H
#define REPORT_COMPARE_H

#include "report/tables/table.h"

typedef struct compare_options {
    const char *folders[2]; /* before, and after */
    double tolerance;       /* 0.05: a slowdown counts from 5% on */
    void (*write)(const table *rows, FILE *out);
} compare_options;

/* How many rows of the comparison show each. */
typedef struct compare_findings {
    size_t slowdowns;
    size_t changed_counts;
} compare_findings;

/* Writes the table to `out`, and what differs in the provenance to `notes`. */
bool compare_folders(const compare_options *options, FILE *out, FILE *notes,
                     compare_findings *findings, bfs_error *error);

#endif
