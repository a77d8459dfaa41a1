/* The checks must fail on wrong results. Each case spoils one thing in a right one: a lock of two
 * wheels, from 00 by 10 and 11 to 12. */
#include "tests/testing.h"

#include "bfsbench/search.h"
#include "lock/lock.h"

#include <string.h>

typedef struct fixture {
    lock_puzzle lock;
    bfs_word ends[2];
    bfs_word path[4];
    uint64_t layers[4];
    bfs_query query;
    bfs_result result;
} fixture;

static void reset(fixture *test) {
    *test = (fixture){.ends = {0, 12}, .path = {0, 10, 11, 12}, .layers = {1, 4, 8, 12}};
    assert_true(bfs_lock_init(&test->lock, 2, 10, &(lock_dead_ends){0}));
    test->query = (bfs_query){.starts = test->ends,
                              .start_count = 1,
                              .goals = test->ends + 1,
                              .goal_count = 1,
                              .wants_path = true};
    test->result = (bfs_result){.status = BFS_SOLVED,
                                .engine = "tested",
                                .distance = 3,
                                .path = test->path,
                                .layers = {test->layers, 3},
                                .states = 20,
                                .expanded = 9};
}

static void assert_rejected(fixture *test, const char *cause) {
    bfs_error error;
    assert_false(bfs_verify(&test->lock.space, &test->query, &test->result, &error));
    assert_non_null(strstr(error.message, cause));
    reset(test);
    assert_true(bfs_verify(&test->lock.space, &test->query, &test->result, &error));
}

static void a_wrong_path_is_caught(void **state) {
    (void)state;
    fixture test;
    reset(&test);
    test.path[2] = 2;
    assert_rejected(&test, "move 2 of its path is not legal");
    test.path[0] = 20;
    assert_rejected(&test, "does not begin at a start");
    test.path[3] = 21;
    assert_rejected(&test, "does not end at a goal");
    test.result.path = NULL;
    assert_rejected(&test, "no path");
}

static void counts_that_cannot_be_are_caught(void **state) {
    (void)state;
    fixture test;
    reset(&test);
    test.result.layers.count = 2;
    assert_rejected(&test, "does not follow from its layers");
    test.layers[0] = 2;
    assert_rejected(&test, "first layer");
    test.layers[2] = 0;
    assert_rejected(&test, "empty");
    test.result.states = 12;
    assert_rejected(&test, "outnumber");
    test.result.status = BFS_DEPTH_LIMIT;
    assert_rejected(&test, "depth limit");
    test.query.mode = BFS_EXPLORE;
    assert_rejected(&test, "does not answer");
    test.query.mode = BFS_EXPLORE;
    test.result.status = BFS_COMPLETE;
    assert_rejected(&test, "though it is complete");
}

static void assert_disagree(fixture *first, fixture *second, const char *cause) {
    bfs_error error;
    assert_false(bfs_results_agree(&second->result, &first->result, &error));
    assert_false(bfs_results_agree(&first->result, &second->result, &error));
    assert_non_null(strstr(error.message, cause));
    reset(first);
    reset(second);
    assert_true(bfs_results_agree(&first->result, &second->result, &error));
}

static void disagreements_are_caught(void **state) {
    (void)state;
    fixture first;
    fixture second;
    reset(&first);
    reset(&second);
    second.result.distance = 4;
    assert_disagree(&first, &second, "the distance is 3 by tested, but 4");
    second.layers[2] = 7;
    second.result.status = BFS_TIMEOUT;
    assert_disagree(&first, &second, "layer 2 has 8 states");
    second.result.status = BFS_UNREACHABLE;
    assert_disagree(&first, &second, "says solved, but tested says unreachable");
    first.result.status = BFS_COMPLETE;
    second.result.status = BFS_MEMOUT;
    second.result.layers.count = 4;
    assert_disagree(&first, &second, "ends after 3 layers");
    first.result.status = BFS_COMPLETE;
    second.result.status = BFS_COMPLETE;
    second.result.states = 21;
    assert_disagree(&first, &second, "20 states");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_wrong_path_is_caught),
        cmocka_unit_test(counts_that_cannot_be_are_caught),
        cmocka_unit_test(disagreements_are_caught),
    };
    return cmocka_run_group_tests_name("checking", tests, NULL, NULL);
}
