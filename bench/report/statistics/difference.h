/* How one engine's results on one label changed between two sets of results. */
#ifndef REPORT_STATISTICS_DIFFERENCE_H
#define REPORT_STATISTICS_DIFFERENCE_H

#include "report/data/results.h"
#include "report/statistics/interval.h"

typedef struct difference {
    size_t shared; /* instances that both sets ran */
    size_t pairs;  /* of those, the ones answered in both */
    size_t lost;   /* answered before, and no longer */
    size_t gained;
    double seconds[2]; /* geometric means over the pairs */
    estimate ratio;    /* of the time after to the time before */

    /* For too few pairs to give an interval: the least and greatest ratio of any two runs of one
     * instance. They say nothing, 0 and INFINITY, unless each instance has three runs a side. */
    double least_ratio;
    double greatest_ratio;

    size_t changed;           /* pairs whose answer or counts differ */
    const char *first_change; /* in words */
} difference;

difference difference_of(memory_pool *pool, const result_group *before, const result_group *after,
                         const char *engine);

/* Whether the times changed by more than the tolerance, beyond doubt: 1 slower, -1 faster, or 0. */
int difference_trend(const difference *change, double tolerance);

#endif
