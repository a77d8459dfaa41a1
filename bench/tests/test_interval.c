/* Intervals against values worked out apart, and their coverage by simulation. */
#include "tests/testing.h"

#include "bfsbench/random.h"
#include "report/statistics/interval.h"

#include <math.h>

enum {
    MOST = 400,
    TRIALS = 600
};

static void assert_between(double value, double low, double high) {
    if (!(value >= low && value <= high)) {
        fail_msg("%g is not between %g and %g", value, low, high);
    }
}

/* All 6^6 resamples, enumerated by a separate program, put the ends a factor of 2.088 from the mean
 * at the 95th percentile. 2,000 resamples should find it between the 93.5th and the 96.5th. */
static void a_small_sample_matches_the_exact_bootstrap(void **state) {
    (void)state;
    const double ratios[] = {1.1, 1.9, 2.5, 3.2, 4.8, 7.5};
    const estimate found = bootstrap_geometric_mean(ratios, 6);
    assert_between(found.mean, 2.90573, 2.90574);
    assert_between(found.high / found.mean, 1.989, 2.248);
    assert_between(found.mean / found.low, 1.989, 2.248);
}

/* Logarithms of 1 and -1 in turn have a standard error of 1 / sqrt(399), and Student's t for 399
 * degrees of freedom is 1.966. */
static void a_large_sample_matches_students_t(void **state) {
    (void)state;
    double ratios[MOST];
    for (size_t i = 0; i < MOST; i++) {
        ratios[i] = 3 * exp(i % 2 == 0 ? 1 : -1);
    }
    const estimate found = bootstrap_geometric_mean(ratios, MOST);
    assert_between(found.mean, 3 - 1e-9, 3 + 1e-9);
    assert_between(log(found.high / found.mean) * sqrt(399), 1.966 - 0.15, 1.966 + 0.15);
}

static void too_few_give_no_interval_and_equal_ones_a_point(void **state) {
    (void)state;
    const double equal[] = {1.3, 1.3, 1.3, 1.3, 1.3, 1.3, 1.3};
    assert_true(isnan(bootstrap_geometric_mean(equal, 0).mean));
    assert_true(isnan(bootstrap_geometric_mean(equal, 4).low));
    assert_between(bootstrap_geometric_mean(equal, 7).low, 1.3 - 1e-9, 1.3 + 1e-9);
    assert_between(bootstrap_geometric_mean(equal, 7).high, 1.3 - 1e-9, 1.3 + 1e-9);
}

static double uniform(bfs_random *random) {
    return ((double)(bfs_random_next(random) >> 11) + 0.5) * 0x1p-53;
}

/* Both have a mean of 0, so the true geometric mean is 1. */
static double normal(bfs_random *random) {
    const double radius = sqrt(-2 * log(uniform(random)));
    return radius * cos(2 * M_PI * uniform(random));
}

static double skewed(bfs_random *random) {
    return -log(uniform(random)) - 1;
}

static double coverage(double (*draw)(bfs_random *), size_t count) {
    bfs_random random = {count};
    int covered = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        double ratios[MOST];
        for (size_t i = 0; i < count; i++) {
            ratios[i] = exp(draw(&random));
        }
        const estimate found = bootstrap_geometric_mean(ratios, count);
        covered += found.low <= 1 && found.high >= 1;
    }
    return (double)covered / TRIALS;
}

/* Over this many trials a true 95% shows as 92.3% to 97.7%, at three standard errors. Skew costs a
 * little of it. */
static void intervals_cover_the_truth_as_often_as_they_claim(void **state) {
    (void)state;
    assert_between(coverage(normal, BOOTSTRAP_FEWEST), 0.923, 0.977);
    assert_between(coverage(normal, BOOTSTRAP_ENOUGH), 0.923, 0.977);
    assert_between(coverage(normal, 30), 0.923, 0.977);
    assert_between(coverage(skewed, BOOTSTRAP_ENOUGH), 0.90, 0.977);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_small_sample_matches_the_exact_bootstrap),
        cmocka_unit_test(a_large_sample_matches_students_t),
        cmocka_unit_test(too_few_give_no_interval_and_equal_ones_a_point),
        cmocka_unit_test(intervals_cover_the_truth_as_often_as_they_claim),
    };
    return cmocka_run_group_tests_name("bootstrap", tests, NULL, NULL);
}
