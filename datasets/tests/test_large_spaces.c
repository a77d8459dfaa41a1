/* Spaces too large for the conformance test: their claims on a random walk, and `wave` against
 * `bitset`. */
#include "tests/claims.h"
#include "tests/testing.h"

#include "bfsbench/bfsbench.h"
#include "parts/random.h"

#include <string.h>

enum {
    WALK_STATES = 120,
    STEPS_BETWEEN = 7,
    MANY_GOALS = 40
};

typedef bool instance_check(void *context, const bfs_instance *instance);

static void with_sample(const char *domain, const char *sample, instance_check *check,
                        void *context) {
    bfs_error error;
    const bfs_request request = {.size = sizeof request, .accept = check, .context = context};
    if (!bfs_load_sample(bfs_domain_find(domain, &error), sample, 5, &request, &error)) {
        fail_msg("%s %s: %s", domain, sample, error.message);
    }
}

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
    assert_ranks_hold(space, states, WALK_STATES);
    assert_moves_hold(space, states, WALK_STATES);
    if (space->state_bound < 2e13) {
        assert_bitmap_map_holds(space, &instance->query, states, WALK_STATES);
    }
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

static bool sum_states(void *context, const bfs_word *states, size_t count, uint64_t depth) {
    for (size_t index = 0; index < count; index++) {
        *(uint64_t *)context += bfs_random_mix(states[index]) * (depth + 1);
    }
    return true;
}

static bfs_result checked_search(const char *engine, const bfs_space *space,
                                 const bfs_query *query) {
    bfs_result result;
    bfs_error error;
    bfs_search(engine, space, query, NULL, &result);
    assert_true(bfs_status_is_answer(result.status));
    assert_true(bfs_verify(space, query, &result, &error));
    return result;
}

static void compare_wave(const bfs_space *space, bfs_query query) {
    const char *const engines[] = {"wave", "wave:vector=portable", "wave:passes=dense",
                                   "wave:passes=sparse"};
    uint64_t sum = 0;
    query.visit = query.mode == BFS_EXPLORE ? sum_states : NULL;
    query.visit_context = &sum;
    bfs_result expected = checked_search("bitset", space, &query);
    const uint64_t expected_sum = sum;
    for (size_t index = 0; index < sizeof engines / sizeof *engines; index++) {
        sum = 0;
        bfs_error error;
        bfs_result result = checked_search(engines[index], space, &query);
        if (!bfs_results_agree(&result, &expected, &error)) {
            fail_msg("%s", error.message);
        }
        assert_int_equal(sum, expected_sum);
        bfs_result_release(&result);
    }
    bfs_result_release(&expected);
}

typedef struct goal_list {
    bfs_word states[MANY_GOALS];
    size_t count;
} goal_list;

static bool collect_goals(void *context, const bfs_word *states, size_t count, uint64_t depth) {
    goal_list *goals = context;
    if (count > 0 && depth >= MANY_GOALS && goals->count < MANY_GOALS) {
        goals->states[MANY_GOALS - ++goals->count] = states[0];
    }
    return true;
}

/* One goal in each of many layers, the nearest last. */
static bool check_many_goals(void *context, const bfs_instance *instance) {
    (void)context;
    goal_list goals = {0};
    bfs_query query = instance->query;
    query.visit = collect_goals;
    query.visit_context = &goals;
    bfs_result result = checked_search("bitset", instance->space, &query);
    bfs_result_release(&result);
    assert_int_equal(goals.count, MANY_GOALS);
    query.goals = goals.states;
    query.goal_count = MANY_GOALS;
    query.wants_path = true;
    compare_wave(instance->space, query);
    return true;
}

static void wave_finds_the_nearest_of_many_goals(void **state) {
    (void)state;
    with_sample("maze", "size=100", check_many_goals, NULL);
}

/* The second start, one move from the first, puts both colours of a board in one frontier. */
static bool check_wave(void *context, const bfs_instance *instance) {
    (void)context;
    bfs_query query = instance->query;
    query.wants_path = true;
    compare_wave(instance->space, query);
    query.mode = BFS_EXPLORE;
    compare_wave(instance->space, query);

    bfs_word starts[1 + 2 * 63] = {query.starts[0]};
    assert_true(bfs_expand_one(instance->space, instance->space->expand, starts, starts + 1) > 0);
    query.starts = starts;
    query.start_count = 2;
    compare_wave(instance->space, query);
    return true;
}

static void wave_reaches_the_same_states_as_bitset(void **state) {
    (void)state;
    with_sample("sliding", "size=3x3", check_wave, NULL);
    with_sample("sliding", "size=3x3 unsolvable=yes parity-check=no", check_wave, NULL);
    with_sample("pancake", "size=8", check_wave, NULL);
    with_sample("cayley", "size=8 inverses=yes", check_wave, NULL);
    with_sample("cayley", "size=8", check_wave, NULL);
    with_sample("maze", "size=150x203", check_wave, NULL);
    with_sample("maze", "size=93x60 moves=8", check_wave, NULL);
    with_sample("maze", "size=60x92 moves=8 cut-corners=yes", check_wave, NULL);
    with_sample("portals", "size=100 pairs=26", check_wave, NULL);
    with_sample("portals", "size=40 pairs=26 teleport=optional", check_wave, NULL);
    with_sample("bloxorz", "size=70x85", check_wave, NULL);
    with_sample("lock", "wheels=5 dead-fraction=0.1", check_wave, NULL);
    with_sample("lock", "wheels=6 digits=7 dead-fraction=0.7", check_wave, NULL);
    with_sample("lock", "wheels=15 digits=2 dead-fraction=0.4", check_wave, NULL);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(boards_keep_their_claims),
        cmocka_unit_test(locks_keep_their_claims),
        cmocka_unit_test(permutations_keep_their_claims),
        cmocka_unit_test(wave_reaches_the_same_states_as_bitset),
        cmocka_unit_test(wave_finds_the_nearest_of_many_goals),
    };
    return cmocka_run_group_tests_name("large spaces", tests, NULL, NULL);
}
