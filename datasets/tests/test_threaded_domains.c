/* The threaded engines against a serial one, on instances wide enough to start their threads. */
#include "tests/loading.h"

typedef struct threaded_case {
    const char *engine;
    const char *domain;
    const char *sample;
    uint64_t max_depth; /* 0: none */
} threaded_case;

static bfs_result search_on_threads(const char *engine, unsigned threads, const bfs_space *space,
                                    const bfs_query *query) {
    const bfs_limits limits = {.size = sizeof limits, .bytes = 1 << 30, .threads = threads};
    return checked_search(engine, space, query, &limits);
}

static void compare(const threaded_case *test, const bfs_space *space, const bfs_query *query) {
    const unsigned thread_counts[] = {1, 2, 5};
    bfs_result expected = search_on_threads("ring", 1, space, query);
    for (size_t index = 0; index < sizeof thread_counts / sizeof *thread_counts; index++) {
        bfs_error error;
        bfs_result result = search_on_threads(test->engine, thread_counts[index], space, query);
        if (!bfs_results_agree(&result, &expected, &error)) {
            fail_msg("%s %s: %s", test->domain, test->sample, error.message);
        }
        if (query->mode == BFS_EXPLORE) {
            assert_int_equal(result.threads, thread_counts[index]);
            assert_int_equal(result.states, expected.states);
            assert_int_equal(result.expanded, expected.expanded);
            assert_true(!result.counts_generated || result.generated == expected.generated);
        }
        bfs_result_release(&result);
    }
    bfs_result_release(&expected);
}

static bool keep_latest(void *context, const bfs_word *states, size_t count, uint64_t depth) {
    (void)depth;
    *(bfs_word *)context = states[count - 1];
    return true;
}

/* The goal is a state of the last layer, so that its path crosses every shared step. */
static bool check_instance(void *context, const bfs_instance *instance) {
    const threaded_case *test = context;
    assert_int_equal(instance->space->state_words, 1);
    bfs_query query = instance->query;
    query.has_max_depth = test->max_depth > 0;
    query.max_depth = test->max_depth;
    compare(test, instance->space, &query);

    bfs_word farthest = 0;
    query.visit = keep_latest;
    query.visit_context = &farthest;
    bfs_result visited = search_on_threads(test->engine, 2, instance->space, &query);
    bfs_result_release(&visited);
    const bfs_query to_farthest = {.size = sizeof query,
                                   .starts = query.starts,
                                   .start_count = query.start_count,
                                   .goals = &farthest,
                                   .goal_count = 1,
                                   .wants_path = true};
    compare(test, instance->space, &to_farthest);
    return true;
}

static void check(threaded_case test) {
    bfs_error error;
    const bfs_request request = {
        .size = sizeof request, .mode = BFS_EXPLORE, .accept = check_instance, .context = &test};
    if (!bfs_load_sample(bfs_domain_find(test.domain, &error), test.sample, 1, &request, &error)) {
        fail_msg("%s %s: %s", test.domain, test.sample, error.message);
    }
}

static void wave_agrees_on_any_number_of_threads(void **state) {
    (void)state;
    check((threaded_case){"wave:passes=dense", "sliding", "size=3x4", 15});
    check((threaded_case){"wave:passes=dense,vector=portable", "sliding", "size=2x6", 16});
    check((threaded_case){"wave:passes=dense", "pancake", "size=10", 5});
    check((threaded_case){"wave:passes=dense", "cayley", "size=10 count=3", 8});
    check((threaded_case){"wave:passes=dense", "lock", "wheels=7 dead-fraction=0.1", 6});
}

static void parallel_agrees_on_any_number_of_threads(void **state) {
    (void)state;
    check((threaded_case){"parallel:visited=bits", "hanoi", "discs=8", 0});
    check((threaded_case){"parallel:visited=bits", "pancake", "size=8", 0});
    check((threaded_case){"parallel:visited=hash", "sliding", "size=4x4", 15});
    check((threaded_case){"parallel:visited=hash", "cayley", "size=8 count=3", 0});
    check((threaded_case){"parallel", "graph", "kronecker=11", 0});
}

static void dirop_agrees_on_any_number_of_threads(void **state) {
    (void)state;
    check((threaded_case){"dirop", "graph", "kronecker=15", 0});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(wave_agrees_on_any_number_of_threads),
        cmocka_unit_test(parallel_agrees_on_any_number_of_threads),
        cmocka_unit_test(dirop_agrees_on_any_number_of_threads),
    };
    return cmocka_run_group_tests_name("threaded domains", tests, NULL, NULL);
}
