/* Spaces too large for the conformance test: their claims on a random walk. */
#include "tests/every_engine.h"
#include "tests/loading.h"

#include "bfsbench/random.h"

#include <string.h>

enum {
    WALK_STATES = 120,
    STEPS_BETWEEN = 7
};

static bool check_walk(void *context, const bfs_instance *instance) {
    (void)context;
    const bfs_space *space = instance->space;
    const size_t words = space->state_words;
    bfs_word *states = test_calloc(WALK_STATES + space->max_degree, words * sizeof *states);
    bfs_word *children = states + WALK_STATES * words;
    const bfs_word *from = instance->query.starts;
    bfs_random random = {1};
    for (size_t step = 0; step < (size_t)WALK_STATES * STEPS_BETWEEN; step++) {
        const size_t count = bfs_expand_one(space, space->expand, from, children);
        if (count == 0) {
            fail_msg("%s: the walk is stuck", instance->name);
            break;
        }
        from = memcpy(states + step / STEPS_BETWEEN * words,
                      children + bfs_random_below(&random, count) * words, words * sizeof *states);
    }
    bfs_check check = quick_check();
    const bool holds = bfs_check_ranks(&check, space, states, WALK_STATES) &&
                       bfs_check_moves(&check, space, states, WALK_STATES) &&
                       (space->state_bound >= 2e13 ||
                        bfs_check_bitmap_map(&check, space, &instance->query, states, WALK_STATES));
    assert_check(&check, holds, instance->name);
    test_free(states);
    return true;
}

static void boards_keep_their_claims(void **state) {
    (void)state;
    const char *const samples[] = {"size=3x3", "size=2x5", "size=5x2", "size=3x4", "size=4x3",
                                   "size=2x6", "size=7x2", "size=3x5", "size=2x8", "size=4x4",
                                   "size=4x5", "size=5x5", "size=6x6", "size=1x36"};
    for (size_t index = 0; index < sizeof samples / sizeof *samples; index++) {
        with_sample("sliding", samples[index], check_walk, NULL);
    }
}

static void locks_keep_their_claims(void **state) {
    (void)state;
    const char *const samples[] = {
        "wheels=6 dead-fraction=0.1", "wheels=18 digits=2",          "wheels=11 digits=3",
        "wheels=7 digits=7",          "wheels=5 digits=17",          "wheels=4 digits=36",
        "wheels=6 digits=16",         "wheels=11 dead-fraction=0.2", "wheels=10 unsolvable=yes",
        "wheels=12 digits=36",        "wheels=63 digits=2"};
    for (size_t index = 0; index < sizeof samples / sizeof *samples; index++) {
        with_sample("lock", samples[index], check_walk, NULL);
    }
}

static void permutations_keep_their_claims(void **state) {
    (void)state;
    with_sample("pancake", "size=7", check_walk, NULL);
    with_sample("pancake", "size=13", check_walk, NULL);
    with_sample("cube2", "metric=half", check_walk, NULL);
    with_sample("cube2", "metric=quarter", check_walk, NULL);
    with_sample("cayley", "family=lrx size=15", check_walk, NULL);
    with_sample("cayley", "size=10 count=3", check_walk, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_keep_their_claims),
        cmocka_unit_test(locks_keep_their_claims),
        cmocka_unit_test(permutations_keep_their_claims),
    };
    return cmocka_run_group_tests_name("large spaces", tests, NULL, NULL);
}
