/* The engines that forget layers, on tori: their size sets how long and how wide a search is, and
 * their distances follow from arithmetic. */
#include "tests/every_engine.h"
#include "tests/testing.h"

#include "bfsbench/random.h"

#include <string.h>

enum {
    MOST_WORDS = 3,
    MOST_ENDS = 3
};

/* A state's last word is its cell, counted row by row, so cell 0 is the all-zero state. */
typedef struct torus {
    bfs_space space;
    uint64_t rows;
    uint64_t columns;
    bfs_word starts[MOST_ENDS * MOST_WORDS];
    bfs_word goals[MOST_ENDS * MOST_WORDS];
    bfs_query query;
    bfs_limits limits;
    bfs_result result;
    struct fuse *fuse;
} torus;

/* Cancels a search once so many states have been expanded. */
typedef struct fuse {
    uint64_t expansions_left;
    volatile sig_atomic_t has_blown;
} fuse;

static void write_cell(const torus *test, bfs_word *states, size_t index, uint64_t row,
                       uint64_t column) {
    const size_t words = test->space.state_words;
    memset(states + index * words, 0, words * sizeof *states);
    states[(index + 1) * words - 1] = row % test->rows * test->columns + column % test->columns;
}

static size_t neighbours(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    const torus *test = (const torus *)space;
    const uint64_t row = parent[space->state_words - 1] / test->columns;
    const uint64_t column = parent[space->state_words - 1] % test->columns;
    if (test->fuse != NULL && test->fuse->expansions_left-- == 0) {
        test->fuse->has_blown = 1;
    }
    write_cell(test, children, 0, row + 1, column);
    write_cell(test, children, 1, row, column + 1);
    write_cell(test, children, 2, row + test->rows - 1, column);
    write_cell(test, children, 3, row, column + test->columns - 1);
    return 4;
}

static size_t expand(const bfs_space *space, const bfs_word *parents, size_t count,
                     const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, neighbours);
}

/* The query asks for a path from cell 0 to the farthest cell. */
static void open_torus(torus *test, uint64_t rows, uint64_t columns, size_t words) {
    *test = (torus){
        .space = {.size = sizeof(bfs_space),
                  .state_words = words,
                  .max_degree = 4,
                  .state_bound = (double)(rows * columns),
                  .expand = expand,
                  .growth = BFS_GROWS_SLOWLY,
                  .undirected = true},
        .rows = rows,
        .columns = columns,
        .query = {.size = sizeof(bfs_query),
                  .starts = test->starts,
                  .start_count = 1,
                  .goals = test->goals,
                  .goal_count = 1,
                  .wants_path = true},
        .limits = {.size = sizeof(bfs_limits), .bytes = 1 << 30},
    };
    write_cell(test, test->goals, 0, rows / 2, columns / 2);
}

/* The result's numbers stay readable. */
static bfs_status search(torus *test, const char *engine) {
    bfs_result *result = &test->result;
    bfs_search(engine, &test->space, &test->query, &test->limits, result);
    bfs_error error;
    if (!bfs_verify(&test->space, &test->query, result, &error)) {
        fail_msg("%s", error.message);
    }
    assert_true(result->peak_bytes <= test->limits.bytes);
    assert_true(result->status == BFS_SOLVED || result->path == NULL);
    bfs_result_release(result);
    return result->status;
}

static uint64_t way_round(uint64_t first, uint64_t second, uint64_t length) {
    const uint64_t gap = first > second ? first - second : second - first;
    return gap < length - gap ? gap : length - gap;
}

static uint64_t true_distance(const torus *test) {
    const size_t words = test->space.state_words;
    uint64_t least = UINT64_MAX;
    for (size_t start = 1; start <= test->query.start_count; start++) {
        for (size_t goal = 1; goal <= MOST_ENDS; goal++) {
            const uint64_t from = test->starts[start * words - 1];
            const uint64_t to = test->goals[goal * words - 1];
            const uint64_t moves =
                way_round(from / test->columns, to / test->columns, test->rows) +
                way_round(from % test->columns, to % test->columns, test->columns);
            least = moves < least ? moves : least;
        }
    }
    return least;
}

static bool is_unlisted_goal(const bfs_space *space, const bfs_query *query,
                             const bfs_word *state) {
    (void)query;
    const bfs_query listed = {.goals = ((const torus *)space)->goals, .goal_count = MOST_ENDS};
    return bfs_find_goal(space, &listed, state, 1) == 0;
}

/* Each start and each goal has a row of its own, and they keep to opposite sides. */
static void open_random_torus(torus *test, uint64_t seed) {
    bfs_random random = {seed};
    const uint64_t rows = MOST_ENDS + bfs_random_below(&random, 30);
    const uint64_t columns = 20 + bfs_random_below(&random, 900);
    open_torus(test, rows, columns, 1 + seed % MOST_WORDS);
    for (size_t end = 0; end < MOST_ENDS; end++) {
        write_cell(test, test->starts, end, end, bfs_random_below(&random, columns / 8));
        write_cell(test, test->goals, end, rows / 2 + end,
                   columns / 2 + bfs_random_below(&random, columns / 8));
    }
    test->query.start_count = 1 + bfs_random_below(&random, MOST_ENDS);
    test->query.goal_count = seed % 4 == 0 ? 0 : MOST_ENDS;
    test->query.is_goal = seed % 4 == 0 ? is_unlisted_goal : NULL;
}

/* The sets hold a few hundred of these thousands of states, so they are refilled many times. */
static void refilling_changes_no_count(void **state) {
    (void)state;
    for (uint64_t seed = 0; seed < 3; seed++) {
        torus test;
        open_random_torus(&test, seed);
        assert_true(assert_engines_match_reference(&test.space, &test.query, "torus") > 0);
        test.query.mode = BFS_EXPLORE;
        assert_true(assert_engines_match_reference(&test.space, &test.query, "torus") > 0);
    }
}

static void halving_finds_paths_of_any_length(void **state) {
    (void)state;
    size_t by_parity[2] = {0, 0};
    for (uint64_t seed = 0; seed < 40; seed++) {
        torus test;
        open_random_torus(&test, seed);
        const uint64_t distance = true_distance(&test);
        by_parity[distance % 2]++;
        assert_int_equal(search(&test, "frontier"), BFS_SOLVED);
        assert_int_equal(test.result.distance, distance);

        test.query.has_max_depth = true;
        test.query.max_depth = distance;
        assert_int_equal(search(&test, "frontier:goal-test=expand"), BFS_SOLVED);
        assert_int_equal(test.result.distance, distance);
    }
    assert_true(by_parity[0] > 5 && by_parity[1] > 5);
}

static void a_narrow_space_takes_little_memory(void **state) {
    (void)state;
    torus test;
    open_torus(&test, 40, 10000, 1);
    assert_int_equal(search(&test, "ring"), BFS_SOLVED);
    const uint64_t ring_bytes = test.result.peak_bytes;
    assert_int_equal(search(&test, "frontier"), BFS_SOLVED);
    assert_int_equal(test.result.distance, 20 + 5000);
    assert_true(test.result.peak_bytes < ring_bytes / 50);

    test.query.wants_path = false;
    const char *const engines[] = {"frontier", "bidir"};
    for (size_t index = 0; index < 2; index++) {
        assert_int_equal(search(&test, engines[index]), BFS_SOLVED);
        assert_true(test.result.peak_bytes < ring_bytes / 100);
    }
}

/* The first search is over in these runs, as its count of states shows. */
static void the_halving_obeys_the_memory_limit(void **state) {
    (void)state;
    torus test;
    open_torus(&test, 20, 600, 1);
    size_t late_memouts = 0;
    for (test.limits.bytes = 1024; search(&test, "frontier") != BFS_SOLVED;
         test.limits.bytes += 512) {
        assert_int_equal(test.result.status, BFS_MEMOUT);
        late_memouts += test.result.states == test.rows * test.columns;
    }
    assert_true(late_memouts > 10);
    assert_int_equal(test.result.distance, 10 + 300);
}

static void the_halving_can_be_cancelled(void **state) {
    (void)state;
    torus test;
    open_torus(&test, 20, 600, 1);
    const uint64_t cells = test.rows * test.columns;
    for (uint64_t expansions = cells; expansions < 3 * cells; expansions += cells / 7) {
        fuse soon = {.expansions_left = expansions};
        test.fuse = &soon;
        test.limits.cancel = &soon.has_blown;
        assert_int_equal(search(&test, "frontier"), BFS_CANCELLED);
        assert_int_equal(test.result.states, cells);
    }
}

static size_t next_cell(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    write_cell((const torus *)space, children, 0, 0, *parent + 1);
    return 1;
}

static size_t expand_one_way(const bfs_space *space, const bfs_word *parents, size_t count,
                             const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, next_cell);
}

static void one_way_moves_are_refused_or_found_out(void **state) {
    (void)state;
    torus test;
    open_torus(&test, 1, 20, 1);
    test.space.expand = expand_one_way;
    assert_int_equal(search(&test, "frontier"), BFS_ERROR);
    assert_non_null(strstr(test.result.reason, "cannot be undone"));
    test.space.undirected = false;
    assert_int_equal(search(&test, "frontier"), BFS_UNSUPPORTED);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(refilling_changes_no_count),
        cmocka_unit_test(halving_finds_paths_of_any_length),
        cmocka_unit_test(a_narrow_space_takes_little_memory),
        cmocka_unit_test(the_halving_obeys_the_memory_limit),
        cmocka_unit_test(the_halving_can_be_cancelled),
        cmocka_unit_test(one_way_moves_are_refused_or_found_out),
    };
    return cmocka_run_group_tests_name("frontier", tests, NULL, NULL);
}
