/* The geometric mean of per-instance ratios, with a 95% bootstrap interval over the instances. */
#ifndef REPORT_STATISTICS_INTERVAL_H
#define REPORT_STATISTICS_INTERVAL_H

#include "common/pool.h"

enum {
    BOOTSTRAP_RESAMPLES = 2000,
    BOOTSTRAP_FEWEST = 5, /* instances that give an interval at all */
    BOOTSTRAP_ENOUGH = 10 /* instances that give one without a warning */
};

/* What is not known is NAN. */
typedef struct estimate {
    double mean;
    double low;
    double high;
} estimate;

/* The ratios are positive. The same ratios always give the same interval. */
estimate bootstrap_geometric_mean(const double *ratios, size_t count);

#endif
