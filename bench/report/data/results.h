/* The runs arranged by label, instance and engine, with each one's repetitions taken together. */
#ifndef REPORT_DATA_RESULTS_H
#define REPORT_DATA_RESULTS_H

#include "common/numbers.h"
#include "report/data/runs.h"

/* What one engine did on one instance. */
typedef struct outcome {
    const char *failure; /* a status, "not run" or "disputed"; NULL if every repetition answered */
    const char *reason;
    double metrics[METRIC_COUNT]; /* medians over the repetitions; INFINITY after a failure */
    const stored_run *runs;       /* the repetitions themselves */
    size_t repetitions;
} outcome;

typedef struct measured_instance {
    const stored_run *best_run; /* one that answered if any did, and then with the most layers */
    outcome *outcomes;          /* one for each engine of the group */
} measured_instance;

/* The instances that share a label, a mode and a domain. */
typedef struct result_group {
    const char *label;
    const char *mode;
    const char *domain;
    const char **engines; /* in the order of look_compare_engines */
    size_t engine_count;
    const measured_instance **instances;
    size_t instance_count;
    size_t baseline; /* the engine that ratios are taken against */
    const char *slug;
    const char **engine_slugs;
} result_group;

typedef struct result_set {
    result_group *groups;
    size_t count;
} result_set;

/* What one engine did on several instances. */
typedef struct aggregate {
    quartiles spread; /* with each unanswered instance counted as worse than any answered one */
    size_t answered;
    size_t instances;
    const char *failures; /* such as "timeout, memout"; empty if there is none */
} aggregate;

/* Sorts `runs`, so that nothing depends on the order in which they were measured. `baseline` may be
 * NULL; a group without that engine takes the plainest of those that answered the most. */
result_set results_arrange(memory_pool *pool, run_list *runs, const char *baseline);

/* The group's engine_count if it has no such engine, or `name` is NULL. */
size_t results_find_engine(const result_group *group, const char *name);
size_t results_count_answered(const result_group *group, size_t engine);

/* For figures of one instance: the largest of those that the most engines answered. */
const measured_instance *results_featured(const result_group *group);

aggregate results_aggregate(memory_pool *pool, const measured_instance *const *instances,
                            size_t count, size_t engine, metric which);

#endif
