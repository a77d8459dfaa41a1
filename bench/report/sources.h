/* What a report is made from. */
#ifndef REPORT_SOURCES_H
#define REPORT_SOURCES_H

#include "report/contents.h"
#include "report/report.h"

typedef struct report_sources {
    outline experiment; /* the folder's copy, and the file of --layout; either may be empty */
    outline other_layout;
    layout views;
    catalogue labels;
    run_list runs;
    table *run_rows; /* the same records, one a row, in the file's order */
    result_set results;
    json_t *provenance; /* these two may be NULL */
    json_t *micro;
} report_sources;

/* They must be released even after a failure. */
bool sources_read(memory_pool *pool, const char *folder, const report_options *options,
                  report_sources *read, bfs_error *error);
void sources_release(report_sources *read);

/* Fills in every table and figure. An error names the line of a view. */
bool contents_make(memory_pool *pool, const report_sources *read, const report_options *options,
                   report_contents *made, bfs_error *error);

#endif
