/* The geometric mean of per-instance ratios, with a 95% interval over the instances. */
#ifndef REPORT_STATISTICS_INTERVAL_H
#define REPORT_STATISTICS_INTERVAL_H

#include <stddef.h>

enum {
    INTERVAL_FEWEST = 5, /* instances that give an interval at all */
    INTERVAL_ENOUGH = 10 /* instances that give one without a warning */
};

/* What is not known is NAN. */
typedef struct estimate {
    double mean;
    double low;
    double high;
} estimate;

/* There is an interval only if all the ratios are positive and finite. */
estimate interval_geometric_mean(const double *ratios, size_t count);

#endif
