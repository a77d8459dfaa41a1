/* Instances at a true distance: exact, uniform where they say so, and fixed by their seed. */
#include "tests/loading.h"

#include <string.h>

extern const bfs_domain bfs_domain_lock;
extern const bfs_domain bfs_domain_sliding;

static trial_outcome generate(const bfs_domain *domain, const char *shape, unsigned depth,
                              unsigned seed) {
    char options[128];
    char expected[16];
    (void)snprintf(options, sizeof options, "%s|depth=%u|seed=%u", shape, depth, seed);
    (void)snprintf(expected, sizeof expected, "%u", depth);
    const trial_outcome outcome = trial_search((trial){.domain = domain, .options = options});
    assert_string_equal(outcome.error.message, "");
    assert_string_equal(outcome.answers, expected);
    return outcome;
}

static void every_depth_is_exact(void **state) {
    (void)state;
    for (unsigned depth = 0; depth <= 21; depth++) {
        assert_string_equal(generate(&bfs_domain_sliding, "size=2x3", depth, depth).origin,
                            "layer-sample");
    }
    for (unsigned depth = 0; depth <= 12; depth++) {
        generate(&bfs_domain_lock, "wheels=3|dead-fraction=0.2", depth, depth);
    }
}

static void a_far_layer_is_reached_by_a_walk(void **state) {
    (void)state;
    assert_string_equal(generate(&bfs_domain_sliding, "size=3x4", 21, 1).origin, "confirmed-walk");
    assert_string_equal(generate(&bfs_domain_sliding, "size=4x4", 18, 2).origin, "confirmed-walk");
}

/* Two wheels have 8 codes at distance 2. Chi-squared with 7 degrees of freedom is over 24.3 once
 * in a thousand. */
static void a_layer_is_sampled_uniformly(void **state) {
    (void)state;
    static const char *const codes[] = {"02", "08", "20", "80", "11", "19", "91", "99"};
    const unsigned expected = 50;
    double counts[COUNT_OF(codes)] = {0};
    for (unsigned seed = 0; seed < expected * COUNT_OF(codes); seed++) {
        const trial_outcome outcome = generate(&bfs_domain_lock, "wheels=2", 2, seed);
        for (size_t code = 0; code < COUNT_OF(codes); code++) {
            counts[code] += strstr(outcome.written, codes[code]) != NULL ? 1 : 0;
        }
    }
    double chi_squared = 0;
    for (size_t code = 0; code < COUNT_OF(codes); code++) {
        chi_squared += (counts[code] - expected) * (counts[code] - expected) / expected;
    }
    assert_true(chi_squared < 24.3);
}

/* The only two 8-puzzles that take 31 moves. */
static void the_last_layer_holds_the_hardest_boards(void **state) {
    (void)state;
    const trial_outcome outcome = generate(&bfs_domain_sliding, "size=3x3", 31, 1);
    assert_true(strcmp(outcome.written, "8 6 7\n2 5 4\n3 0 1\n") == 0 ||
                strcmp(outcome.written, "6 4 7\n8 5 0\n3 2 1\n") == 0);
}

/* These were recorded, not derived: they guard stored seeds against any change of a generator. */
static void seeds_keep_their_instances(void **state) {
    (void)state;
    static const struct {
        const bfs_domain *domain;
        const char *options;
        const char *written;
    } pins[] = {
        {&bfs_domain_sliding, "size=3x3|seed=1", "3 5 4\n1 7 0\n2 8 6\n"},
        {&bfs_domain_sliding, "size=3x3|depth=20|seed=1", "2 4 8\n1 7 3\n0 6 5\n"},
        {&bfs_domain_sliding, "size=3x4|depth=22|seed=1",
         " 1  2  6  3\n 5 11  0  8\n 9  4  7 10\n"},
        {&bfs_domain_lock, "wheels=2|dead-fraction=0.05|seed=1",
         "deadends = [\"24\",\"42\",\"43\",\"48\",\"51\",\"56\",\"73\"], target = \"36\"\n"},
        {&bfs_domain_lock, "depth=11|seed=1", "deadends = [], target = \"3439\"\n"},
        {&bfs_domain_lock, "wheels=2|unsolvable=yes|seed=1",
         "deadends = [\"32\",\"41\",\"43\",\"52\"], target = \"42\"\n"},
    };
    for (size_t index = 0; index < COUNT_OF(pins); index++) {
        const trial setup = {
            .domain = pins[index].domain, .options = pins[index].options, .skips_search = true};
        assert_string_equal(trial_search(setup).written, pins[index].written);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_depth_is_exact),
        cmocka_unit_test(a_far_layer_is_reached_by_a_walk),
        cmocka_unit_test(a_layer_is_sampled_uniformly),
        cmocka_unit_test(the_last_layer_holds_the_hardest_boards),
        cmocka_unit_test(seeds_keep_their_instances),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
