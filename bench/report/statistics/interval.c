/* Student's t on the logarithms. Its width follows from the spread of the whole sample, so unlike a
 * bootstrap-t it cannot explode when a few of the ratios are nearly equal. It is symmetric: the
 * interval of B over A is exactly the inverse of that of A over B. */
#include "report/statistics/interval.h"

#include "common/numbers.h"

#include <math.h>

static const double CONFIDENCE = 0.95;

enum {
    HALVINGS = 50
};

/* The chance that |t| is below sqrt(degrees) * tan(angle): the integral of cos^(degrees - 1) up to
 * the angle, over the same up to a right angle. Integrating by parts lowers the power by two. */
static double chance_within(double angle, size_t degrees) {
    const double cosine = cos(angle);
    const size_t first = 1 - degrees % 2;
    double chance = first == 0 ? angle / M_PI_2 : sin(angle);
    double term = first == 0 ? sin(angle) * cosine / M_PI_2 : sin(angle) * cosine * cosine / 2;
    for (size_t power = first + 2; power < degrees; power += 2) {
        chance += term;
        term *= cosine * cosine * (double)power / (double)(power + 1);
    }
    return chance;
}

static double critical_value(size_t degrees) {
    double below = 0;
    double above = M_PI_2;
    for (int halving = 0; halving < HALVINGS; halving++) {
        const double middle = (below + above) / 2;
        if (chance_within(middle, degrees) < CONFIDENCE) {
            below = middle;
        } else {
            above = middle;
        }
    }
    return sqrt((double)degrees) * tan(above);
}

static double standard_error(const double *ratios, size_t count, double mean) {
    double squares = 0;
    for (size_t i = 0; i < count; i++) {
        squares += pow(log(ratios[i] / mean), 2);
    }
    return sqrt(squares / (double)(count - 1) / (double)count);
}

estimate interval_geometric_mean(const double *ratios, size_t count) {
    const double mean = numbers_geometric_mean(ratios, count);
    const double factor = count >= INTERVAL_FEWEST
                              ? exp(critical_value(count - 1) * standard_error(ratios, count, mean))
                              : NAN;
    return isfinite(factor) ? (estimate){mean, mean / factor, mean * factor}
                            : (estimate){mean, NAN, NAN};
}
