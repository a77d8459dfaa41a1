/* `mpi` on several processes: against the plain search, and with one process in trouble. */
#include "check/reference.h"
#include "check/toy.h"
#include "tests/testing.h"
#include "tests/thread_cluster.h"

#include "bfsbench/domain.h"
#include "lock/lock.h"

#include <stdlib.h>
#include <string.h>

enum {
    SEEDS = 120
};

static double measure_of(const bfs_result *result, const char *name) {
    for (size_t index = 0; index < result->measure_count; index++) {
        if (strcmp(result->measures[index].name, name) == 0) {
            return result->measures[index].value;
        }
    }
    fail_msg("there is no measure %s", name);
    return 0;
}

static void assert_matches(cluster_search search, const bfs_result *expected) {
    bfs_result result = cluster_run(search);
    bfs_error error = {.message = "it gave no answer"};
    if (!bfs_status_is_answer(result.status) ||
        !bfs_verify(search.space, search.query, &result, &error) ||
        !bfs_results_agree(&result, expected, &error)) {
        fail_msg("%s on %u: %s %s", search.engine, search.processes, error.message, result.reason);
    }
    if (result.status != BFS_SOLVED) {
        assert_int_equal(result.states, expected->states);
        assert_int_equal(result.expanded, expected->expanded);
        assert_int_equal(result.generated, expected->generated);
    }
    assert_true(measure_of(&result, "ranks") == search.processes);
    bfs_result_release(&result);
}

static void random_graphs_match_the_plain_search(void **state) {
    (void)state;
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        bfs_toy *toy = bfs_toy_create(seed);
        toy->query.mode = seed % 5 < 3 ? BFS_SOLVE : BFS_EXPLORE;
        toy->query.wants_path = true;
        toy->query.has_max_depth = seed % 7 < 2;
        toy->query.max_depth = seed % 6;
        bfs_reference expected = bfs_reference_search(&toy->space, &toy->query, NULL);
        cluster_search search = {"mpi:visited=hash,goal-test=expand", &toy->space, &toy->query,
                                 .processes = 2 + (unsigned)(seed / 2 % 3)};
        assert_matches(search, &expected.result);
        if (toy->space.rank_count > 0) {
            search.engine = "mpi:visited=bits";
            assert_matches(search, &expected.result);
            search.engine = "mpi:visited=bits,bitmap=divided";
            assert_matches(search, &expected.result);
        }
        bfs_reference_release(&expected);
        free(toy);
    }
}

/* Does not depend on the order of the states. */
static bool add_to_checksum(void *context, const bfs_word *states, size_t count, uint64_t depth) {
    uint64_t *sum_and_words = context;
    for (size_t index = 0; index < count * sum_and_words[1]; index++) {
        sum_and_words[0] += (states[index] ^ states[index] >> 29) * (2 * depth + 1);
    }
    return true;
}

typedef struct wide_case {
    const char *engine;
    const char *domain;
    const char *sample;
    unsigned processes;
    uint64_t max_depth; /* 0: none */
} wide_case;

static bool compare_with_ring(void *context, const bfs_instance *instance) {
    const wide_case *test = context;
    uint64_t sum_and_words[] = {0, instance->space->state_words};
    bfs_query query = instance->query;
    query.has_max_depth = test->max_depth > 0;
    query.max_depth = test->max_depth;
    query.visit = add_to_checksum;
    query.visit_context = sum_and_words;
    bfs_result expected;
    bfs_search("ring", instance->space, &query, NULL, &expected);
    const uint64_t expected_sum = sum_and_words[0];
    sum_and_words[0] = 0;
    assert_matches(
        (cluster_search){test->engine, instance->space, &query, .processes = test->processes},
        &expected);
    assert_int_equal(sum_and_words[0], expected_sum);
    bfs_result_release(&expected);
    return true;
}

/* Their layers take several rounds, and the Kronecker graph's hubs have several slices. */
static void wide_layers_are_counted_and_visited(void **state) {
    (void)state;
    wide_case cases[] = {
        {"mpi:visited=bits", "hanoi", "discs=7", 4, 0},
        {"mpi:visited=bits,bitmap=divided", "hanoi", "discs=7", 3, 0},
        {"mpi:visited=bits,bitmap=divided", "pancake", "size=8", 2, 0},
        {"mpi:visited=bits,vector=portable", "pancake", "size=9", 3, 0},
        {"mpi:visited=hash", "pancake", "size=9", 2, 0},
        {"mpi", "sliding", "size=5x5", 4, 14},
        {"mpi:visited=bits", "graph", "kronecker=13", CLUSTER_MAX_PROCESSES, 0},
        {"mpi:visited=bits,bitmap=divided", "graph", "kronecker=13", 3, 0},
        {"mpi:visited=hash", "graph", "kronecker=13", 2, 0},
    };
    for (wide_case *test = cases; test < cases + sizeof cases / sizeof *cases; test++) {
        bfs_error error;
        const bfs_request request = {.size = sizeof request,
                                     .mode = BFS_EXPLORE,
                                     .accept = compare_with_ring,
                                     .context = test};
        assert_true(bfs_load_sample(bfs_domain_find(test->domain, &error), test->sample, 1,
                                    &request, &error));
    }
}

/* From all zeros to all fives, in five turns a wheel. */
typedef struct lock_search {
    lock_puzzle lock;
    bfs_word ends[2];
    bfs_query query;
    bfs_limits odd_limits;
    cluster_search search;
} lock_search;

static void open_lock(lock_search *test, unsigned wheels, const char *engine) {
    *test = (lock_search){.odd_limits = {.size = sizeof(bfs_limits)}};
    assert_true(bfs_lock_init(&test->lock, wheels, 10, &(lock_dead_ends){0}));
    test->ends[1] = (test->lock.code_count - 1) / 9 * 5;
    test->query = (bfs_query){.size = sizeof(bfs_query),
                              .starts = &test->ends[0],
                              .start_count = 1,
                              .goals = &test->ends[1],
                              .goal_count = 1};
    test->search = (cluster_search){engine, &test->lock.space, &test->query, .processes = 3};
}

static bfs_result outcome_of(const lock_search *test) {
    bfs_result result = cluster_run(test->search);
    bfs_error error;
    assert_true(bfs_verify(&test->lock.space, &test->query, &result, &error));
    bfs_result_release(&result);
    return result;
}

static void a_deadline_or_interrupt_on_one_process_ends_all(void **state) {
    (void)state;
    const volatile sig_atomic_t cancel = 1;
    lock_search test;
    open_lock(&test, 5, "mpi");
    test.search.odd_limits = &test.odd_limits;
    for (; test.search.odd_process < test.search.processes; test.search.odd_process++) {
        test.odd_limits = (bfs_limits){.size = sizeof(bfs_limits), .seconds = 1e-9};
        assert_int_equal(outcome_of(&test).status, BFS_TIMEOUT);
        test.odd_limits = (bfs_limits){.size = sizeof(bfs_limits), .cancel = &cancel};
        assert_int_equal(outcome_of(&test).status, BFS_CANCELLED);
    }
}

/* Raising its budget a little at a time makes one allocation after another the one that fails. */
static void raise_one_budget(const char *engine) {
    lock_search test;
    open_lock(&test, 4, engine);
    test.query.wants_path = true;
    test.search.odd_limits = &test.odd_limits;
    test.search.odd_process = 2;
    size_t memouts = 0;
    bfs_result result = {0};
    for (test.odd_limits.bytes = 32 << 10; result.status != BFS_SOLVED;
         test.odd_limits.bytes += test.odd_limits.bytes / 32) {
        result = outcome_of(&test);
        memouts += result.status == BFS_MEMOUT;
        if (result.status != BFS_SOLVED) {
            assert_true(result.status == BFS_MEMOUT || result.status == BFS_UNSUPPORTED);
            assert_non_null(strstr(result.reason, "on rank 2, "));
        }
    }
    assert_int_equal(result.distance, 20);
    assert_true(memouts > 5);
}

static void any_budget_on_one_process_ends_all_cleanly(void **state) {
    (void)state;
    raise_one_budget("mpi:visited=bits,bitmap=divided");
    raise_one_budget("mpi:visited=hash");
}

static bool refuse_depth(void *context, const bfs_word *states, size_t count, uint64_t depth) {
    (void)states;
    (void)count;
    return depth != *(const uint64_t *)context;
}

static void the_visitor_can_cancel_all(void **state) {
    (void)state;
    lock_search test;
    open_lock(&test, 4, "mpi");
    for (uint64_t depth = 0; depth <= 20; depth += 10) {
        test.query.visit = refuse_depth;
        test.query.visit_context = &depth;
        assert_int_equal(outcome_of(&test).status, BFS_CANCELLED);
    }
}

static void four_processes_finish_what_one_cannot(void **state) {
    (void)state;
    lock_search test;
    open_lock(&test, 6, "mpi");
    test.query.wants_path = true; /* so all million states stay, at 8 bytes each */
    test.search.bytes = 7 << 20;
    test.search.processes = 1;
    assert_int_equal(outcome_of(&test).status, BFS_MEMOUT);
    test.search.processes = 4;
    const bfs_result result = outcome_of(&test);
    assert_int_equal(result.distance, 30);
    assert_true(result.peak_bytes > test.search.bytes);
    assert_true(measure_of(&result, "rank_peak_bytes") <= (double)test.search.bytes);
    assert_true(measure_of(&result, "balance") > 0.9 && measure_of(&result, "balance") <= 1);
}

/* By hash, most children have another owner. */
static void the_bytes_sent_are_those_of_the_foreign_children(void **state) {
    (void)state;
    lock_search test;
    open_lock(&test, 5, "mpi:visited=hash");
    const bfs_result result = outcome_of(&test);
    const double letters = measure_of(&result, "bytes_sent") / sizeof(bfs_word);
    assert_true(letters > 0.4 * (double)result.generated && letters < (double)result.generated);
    test.search.processes = 1;
    const bfs_result alone = outcome_of(&test);
    assert_true(measure_of(&alone, "bytes_sent") == 0 && measure_of(&alone, "balance") == 1);
}

/* Each of the other two sends a state once at most, and a box's header is two words. */
static void a_whole_bitmap_sends_no_state_twice(void **state) {
    (void)state;
    lock_search test;
    open_lock(&test, 5, "mpi");
    const bfs_result whole = outcome_of(&test);
    const double most_words = 2 * (double)whole.states + 25 * 6 * 2;
    assert_true(measure_of(&whole, "bytes_sent") <= most_words * sizeof(bfs_word));
    test.search.engine = "mpi:bitmap=divided";
    const bfs_result divided = outcome_of(&test);
    assert_true(measure_of(&divided, "bytes_sent") > most_words * sizeof(bfs_word));
    assert_true(2 * divided.bytes_at_peak[BFS_MEMORY_VISITED] <
                whole.bytes_at_peak[BFS_MEMORY_VISITED]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(random_graphs_match_the_plain_search),
        cmocka_unit_test(wide_layers_are_counted_and_visited),
        cmocka_unit_test(a_deadline_or_interrupt_on_one_process_ends_all),
        cmocka_unit_test(any_budget_on_one_process_ends_all_cleanly),
        cmocka_unit_test(the_visitor_can_cancel_all),
        cmocka_unit_test(four_processes_finish_what_one_cannot),
        cmocka_unit_test(the_bytes_sent_are_those_of_the_foreign_children),
        cmocka_unit_test(a_whole_bitmap_sends_no_state_twice),
    };
    return cmocka_run_group_tests_name("mpi", tests, NULL, NULL);
}
