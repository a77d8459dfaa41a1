/* One engine against another, on the instances that both answered. */
#ifndef REPORT_STATISTICS_RATIO_H
#define REPORT_STATISTICS_RATIO_H

#include "report/data/results.h"
#include "report/statistics/interval.h"

/* Each ratio is the other's over the engine's, so above 1 the engine is ahead. */
typedef struct paired_ratio {
    estimate speed;
    size_t pairs;

    /* On the pairs where both expanded a node, the product of these is the ratio of times. */
    double fewer_nodes;
    double cheaper_nodes;
} paired_ratio;

paired_ratio ratio_of(const measured_instance *const *instances, size_t count, size_t engine,
                      size_t other);
/* The same, far quicker, without the interval. */
paired_ratio ratio_means_of(const measured_instance *const *instances, size_t count, size_t engine,
                            size_t other);

paired_ratio ratio_inverse(paired_ratio ratio);

/* "10.2-12.5", with a warning if there are too few pairs. */
table_cell ratio_interval_cell(memory_pool *pool, estimate speed, size_t pairs);

/* For programs: "" if the pairs are enough. */
const char *ratio_warning(size_t pairs);

#endif
