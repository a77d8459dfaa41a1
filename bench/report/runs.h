/* The stored records, reduced to what figures and statistics read. */
#ifndef REPORT_RUNS_H
#define REPORT_RUNS_H

#include "report/pool.h"
#include "report/table.h"

typedef enum metric {
    METRIC_EXPANDED,
    METRIC_GENERATED,
    METRIC_SECONDS,
    METRIC_PEAK_BYTES,
    METRIC_COUNT
} metric;

typedef struct parameter {
    const char *name;
    const char *value;
} parameter;

/* One record. A number that it lacks is NAN. */
typedef struct stored_run {
    const char *label;
    const char *mode;
    const char *domain;
    const char *instance;
    const char *engine; /* as requested */
    const char *status;
    const char *reason; /* empty if there is none */
    bool answered;
    double distance;
    double state_bound;
    double metrics[METRIC_COUNT];
    parameter *parameters; /* sorted by name */
    size_t parameter_count;
    double *layers; /* kept only for explorations */
    size_t layer_count;
} stored_run;

typedef struct run_list {
    stored_run *items;
    size_t count;
    table *rows; /* the same records, one a row, in the file's order */
} run_list;

bool runs_read(memory_pool *pool, const char *path, run_list *runs, bfs_error *error);

/* NULL if the run's instance has no such parameter. */
const char *runs_parameter(const stored_run *run, const char *name);

#endif
