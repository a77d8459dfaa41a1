/* Quartiles and geometric means, against values worked out by hand. */
#include "common/numbers.h"
#include "tests/command.h"

#include <math.h>

static void assert_near(double actual, double expected) {
    if (actual != expected && !(fabs(actual / expected - 1) < 1e-12)) {
        fail_msg("%.17g is not %.17g", actual, expected);
    }
}

static void assert_quartiles(double *values, size_t count, quartiles expected) {
    quartiles actual = numbers_quartiles(values, count);
    assert_near(actual.lower, expected.lower);
    assert_near(actual.median, expected.median);
    assert_near(actual.upper, expected.upper);
}

static void quartiles_interpolate(void **state) {
    (void)state;
    assert_quartiles((double[]){7}, 1, (quartiles){7, 7, 7});
    assert_quartiles((double[]){5, 1}, 2, (quartiles){2, 3, 4});
    assert_quartiles((double[]){50, 10, 40, 20, 30}, 5, (quartiles){20, 30, 40});
    assert_quartiles((double[]){10, 9, 8, 7, 6, 5, 4, 3, 2, 1}, 10, (quartiles){3.25, 5.5, 7.75});
}

static void unanswered_runs_count_as_the_worst(void **state) {
    (void)state;
    assert_quartiles((double[]){INFINITY, 1, 3}, 3, (quartiles){2, 3, INFINITY});
    assert_quartiles((double[]){1, INFINITY, 5, INFINITY}, 4, (quartiles){4, INFINITY, INFINITY});
    assert_quartiles((double[]){INFINITY, INFINITY}, 2, (quartiles){INFINITY, INFINITY, INFINITY});
}

static void what_was_not_measured_has_no_median(void **state) {
    (void)state;
    assert_true(isnan(numbers_quartiles(NULL, 0).median));
    assert_true(isnan(numbers_quartiles((double[]){1, NAN, 3}, 3).median));
    assert_true(isnan(numbers_geometric_mean(NULL, 0)));
}

static void geometric_mean_treats_gains_and_losses_alike(void **state) {
    (void)state;
    assert_near(numbers_geometric_mean((double[]){4, 0.25}, 2), 1);
    assert_near(numbers_geometric_mean((double[]){1, 3, 9}, 3), 3);
    assert_near(numbers_geometric_mean((double[]){1e300, 1e300, 1e300}, 3), 1e300);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(quartiles_interpolate),
        cmocka_unit_test(unanswered_runs_count_as_the_worst),
        cmocka_unit_test(what_was_not_measured_has_no_median),
        cmocka_unit_test(geometric_mean_treats_gains_and_losses_alike),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
