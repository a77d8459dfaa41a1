/* The symmetric bootstrap-t on the logarithms (Hall, "On symmetric bootstrap confidence intervals",
 * 1988). Plain percentile intervals are far too narrow on the few instances that experiments have.
 * Being symmetric, the interval of B over A is exactly the inverse of that of A over B. */
#include "report/statistics/interval.h"

#include "bfsbench/random.h"
#include "common/numbers.h"

#include <math.h>

typedef struct sums {
    double total;
    double squares;
} sums;

static double standard_error(sums sample, size_t count) {
    const double size = (double)count;
    const double spread = sample.squares - sample.total * sample.total / size;
    /* What is left of equal values is rounding. */
    return spread > 1e-12 * sample.squares ? sqrt(spread / (size - 1) / size) : 0;
}

/* How many of its own standard errors a resample's mean lies from the sample's. */
static double resample(const double *deviations, size_t count, bfs_random *random) {
    sums sample = {0};
    for (size_t i = 0; i < count; i++) {
        const double drawn = deviations[(bfs_random_next(random) >> 32) * count >> 32];
        sample.total += drawn;
        sample.squares += drawn * drawn;
    }
    return sample.total == 0 ? 0
                             : fabs(sample.total) / (double)count / standard_error(sample, count);
}

static double half_width(const double *ratios, size_t count, double mean, memory_pool *scratch) {
    double *deviations = pool_allocate(scratch, count, sizeof *deviations);
    sums sample = {0};
    for (size_t i = 0; i < count; i++) {
        deviations[i] = log(ratios[i] / mean);
        sample.total += deviations[i];
        sample.squares += deviations[i] * deviations[i];
    }
    const double error = standard_error(sample, count);
    if (error == 0) {
        return 0;
    }
    double *distances = pool_allocate(scratch, BOOTSTRAP_RESAMPLES, sizeof *distances);
    bfs_random random = {count};
    for (size_t i = 0; i < BOOTSTRAP_RESAMPLES; i++) {
        distances[i] = resample(deviations, count, &random);
    }
    return numbers_quantile(distances, BOOTSTRAP_RESAMPLES, 0.95) * error;
}

estimate bootstrap_geometric_mean(const double *ratios, size_t count) {
    const double mean = numbers_geometric_mean(ratios, count);
    memory_pool scratch = {0};
    const double factor =
        count >= BOOTSTRAP_FEWEST ? exp(half_width(ratios, count, mean, &scratch)) : NAN;
    pool_release(&scratch);
    return isfinite(factor) ? (estimate){mean, mean / factor, mean * factor}
                            : (estimate){mean, NAN, NAN};
}
