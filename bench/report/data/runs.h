/* The stored records, reduced to what figures and statistics read. */
#ifndef REPORT_DATA_RUNS_H
#define REPORT_DATA_RUNS_H

#include "common/pool.h"
#include "record/picture.h"
#include "report/tables/table.h"

typedef enum metric {
    METRIC_EXPANDED,
    METRIC_GENERATED,
    METRIC_SECONDS,
    METRIC_PEAK_BYTES,
    METRIC_STATES,

    METRIC_QUEUE_BYTES, /* these four are in the order of bfs_structure */
    METRIC_VISITED_BYTES,
    METRIC_PARENT_BYTES,
    METRIC_OTHER_BYTES,

    METRIC_SETTLED, /* states in the layers before the goal's */
    METRIC_NODE_SECONDS,
    METRIC_STATE_BYTES,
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
    const char *engine; /* as requested, with its threads if they are more than one */
    const char *requested;
    const char *chosen; /* the engine that ran, which for `auto` is another */
    const char *status;
    const char *reason; /* empty if there is none */
    bool answered;
    double distance;
    double state_bound;
    double metrics[METRIC_COUNT];
    parameter *parameters; /* sorted by name */
    size_t parameter_count;
    double *layers;
    size_t layer_count;
    double *backward_layers;
    size_t backward_count;
    const char *sides;  /* empty if the search went one way */
    const char *timing; /* empty for an engine of ours */
    picture visited;    /* its cells are NULL if there is none */
    double time_limit;
    double memory_limit;
    double thread_limit;
    double threads;       /* that it used */
    double too_few_cores; /* their number, if it is below the limit */
    bool keeps_path;
    bool was_replayed;
} stored_run;

typedef struct run_list {
    stored_run *items;
    size_t count;
    table *rows; /* the same records, one a row, in the file's order */
} run_list;

/* Reads the folder's runs.jsonl or, if there is none, its runs.jsonl.gz. */
bool runs_read(memory_pool *pool, const char *folder, run_list *runs, bfs_error *error);

/* Whether it may be called the best engine: it is ours, and neither `auto` nor a control. */
bool runs_is_contender(const stored_run *run);

/* NULL if the run's instance has no such parameter. */
const char *runs_parameter(const stored_run *run, const char *name);

#endif
