/* A run's threads, and the limits of a search that uses them. */
#include "tests/testing.h"

#include "core/run.h"
#include "lock/lock.h"

typedef struct roll_call {
    bfs_run *run;
    unsigned turns[BFS_MAX_THREADS];
    pthread_t threads[BFS_MAX_THREADS];
} roll_call;

static void answer_roll(void *context, unsigned share) {
    roll_call *roll = context;
    roll->turns[share]++;
    roll->threads[share] = pthread_self();
}

static void every_share_is_done_once_a_job(void **state) {
    (void)state;
    const bfs_limits limits = {.size = sizeof limits, .threads = 5};
    bfs_result result;
    bfs_control control;
    bfs_control_open(&control, NULL, NULL, &limits, &result);
    roll_call roll = {0};
    assert_true(bfs_share_work(&control.run, false, answer_roll, &roll));
    assert_int_equal(result.threads, 1);
    assert_true(pthread_equal(roll.threads[4], pthread_self()));
    for (int job = 0; job < 200; job++) {
        assert_true(bfs_share_work(&control.run, true, answer_roll, &roll));
    }
    assert_int_equal(result.threads, 5);
    for (unsigned share = 0; share < 5; share++) {
        assert_int_equal(roll.turns[share], 201);
        assert_false(pthread_equal(roll.threads[share], roll.threads[(share + 1) % 5]));
    }
    assert_int_equal(roll.turns[5], 0);
    bfs_control_close(&control);
}

static void allocate_until_refused(void *context, unsigned share) {
    roll_call *roll = context;
    while (bfs_allocate(roll->run, BFS_MEMORY_OTHER, 1, 1000) != NULL) {
        roll->turns[share]++;
    }
}

static void threads_share_one_budget(void **state) {
    (void)state;
    const bfs_limits limits = {.size = sizeof limits, .bytes = 5000000, .threads = 3};
    bfs_result result;
    bfs_control control;
    bfs_control_open(&control, NULL, NULL, &limits, &result);
    roll_call roll = {.run = &control.run};
    assert_false(bfs_share_work(&control.run, true, allocate_until_refused, &roll));
    assert_int_equal(result.status, BFS_MEMOUT);
    assert_int_equal(roll.turns[0] + roll.turns[1] + roll.turns[2], 5000);
    assert_int_equal(result.peak_bytes, 5000000);
    bfs_control_close(&control);
}

static bfs_result explore_lock(const char *engine, unsigned wheels, const bfs_limits *limits) {
    lock_puzzle lock;
    assert_true(bfs_lock_init(&lock, wheels, 10, &(lock_dead_ends){0}));
    const bfs_word start = 0;
    const bfs_query query = {
        .size = sizeof query, .mode = BFS_EXPLORE, .starts = &start, .start_count = 1};
    bfs_result result;
    bfs_search(engine, &lock.space, &query, limits, &result);
    return result;
}

/* One turn of a wheel either way gives 2n codes, and two turns 2n^2. */
static void assert_stopped(bfs_result *result, bfs_status status, uint64_t wheels) {
    assert_int_equal(result->status, status);
    assert_int_equal(result->threads, 3);
    assert_true(result->layers.count > 2);
    assert_int_equal(result->layers.sizes[1], 2 * wheels);
    assert_int_equal(result->layers.sizes[2], 2 * wheels * wheels);
    bfs_result_release(result);
}

static void a_thread_that_runs_out_of_memory_ends_all(void **state) {
    (void)state;
    const bfs_limits limits = {.size = sizeof limits, .bytes = 5 << 20, .threads = 3};
    bfs_result result = explore_lock("parallel", 12, &limits);
    assert_true(result.peak_bytes <= limits.bytes);
    assert_stopped(&result, BFS_MEMOUT, 12);
}

static void cancel_once_threaded(void *context, const bfs_result *so_far) {
    *(sig_atomic_t *)context = so_far->threads > 1;
}

static void cancellation_ends_all_threads(void **state) {
    (void)state;
    const char *const engines[] = {"parallel:visited=hash", "wave:passes=dense,vector=portable"};
    for (size_t index = 0; index < sizeof engines / sizeof *engines; index++) {
        sig_atomic_t cancel = 0;
        const bfs_limits limits = {.size = sizeof limits,
                                   .bytes = 1 << 30,
                                   .threads = 3,
                                   .cancel = &cancel,
                                   .progress = cancel_once_threaded,
                                   .progress_context = &cancel};
        bfs_result result = explore_lock(engines[index], 9, &limits);
        assert_stopped(&result, BFS_CANCELLED, 9);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_share_is_done_once_a_job),
        cmocka_unit_test(threads_share_one_budget),
        cmocka_unit_test(a_thread_that_runs_out_of_memory_ends_all),
        cmocka_unit_test(cancellation_ends_all_threads),
    };
    return cmocka_run_group_tests_name("threads", tests, NULL, NULL);
}
