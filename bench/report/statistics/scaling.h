/* What more threads gain: the numbers behind the table `threads` and the figures of that name. */
#ifndef REPORT_STATISTICS_SCALING_H
#define REPORT_STATISTICS_SCALING_H

#include "report/data/settings.h"
#include "report/statistics/aggregate.h"
#include "report/statistics/ratio.h"

/* One engine at one thread count. */
typedef struct scaling_step {
    size_t engine;         /* in the group, where each thread count is an engine of its own */
    const stored_run *run; /* any of its runs */
    double threads_used;   /* the most, in a run that answered */
    aggregate seconds;
    paired_ratio over_best;
    double over_itself; /* on one thread; NAN if it did not run so */
} scaling_step;

typedef struct scaling {
    size_t best;         /* the fastest engine on one thread */
    scaling_step *steps; /* by engine as requested, then by threads */
    size_t count;        /* 0 unless something ran on several threads, and something on one */
} scaling;

scaling scaling_of(memory_pool *pool, const result_group *group, const setting *family);

#endif
