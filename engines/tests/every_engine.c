/* Every engine, with every choice of its options, against the plain search. */
#include "tests/reference.h"
#include "tests/testing.h"

#include "bfsbench/engine.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

typedef struct trial {
    const bfs_space *space;
    const bfs_query *query;
    const char *instance_name;
    const char *goal_test;
    reference expected;
    size_t answers;
} trial;

static void expect(const trial *test, const bfs_result *result, const char *what, uint64_t actual,
                   uint64_t expected) {
    if (actual != expected) {
        fail_msg("%s: %s gives %s %" PRIu64 ", the reference %" PRIu64, test->instance_name,
                 result->engine, what, actual, expected);
    }
}

static bool finishes_layers(const bfs_result *result) {
    for (const bfs_engine *const *engine = bfs_engines; *engine != NULL; engine++) {
        if (strncmp((*engine)->name, result->engine, strcspn(result->engine, ":")) == 0) {
            return (*engine)->finishes_layers;
        }
    }
    fail_msg("no engine is called %s", result->engine);
    return false;
}

/* A search in one direction must count exactly as the reference, unless it has finished a layer in
 * which the reference stopped. Then it has reached whole layers, and expanded all but the last. */
static void compare_counts(const trial *test, const bfs_result *result) {
    const bfs_result *expected = &test->expected.result;
    if (result->backward_layers.count > 0 ||
        (test->query->mode == BFS_SOLVE && test->query->unreachable_because != NULL)) {
        return;
    }
    if (result->status == BFS_SOLVED && finishes_layers(result)) {
        uint64_t expanded = 0;
        for (size_t depth = 0; depth < result->distance; depth++) {
            expanded += expected->layers.sizes[depth];
        }
        expect(test, result, "layers", result->layers.count, result->distance + 1);
        expect(test, result, "expanded", result->expanded, expanded);
        expect(test, result, "states", result->states,
               expanded + result->layers.sizes[result->distance]);
        return;
    }
    expect(test, result, "layers", result->layers.count, expected->layers.count);
    expect(test, result, "states", result->states, expected->states);
    expect(test, result, "expanded", result->expanded, expected->expanded);
    if (result->counts_generated) {
        expect(test, result, "generated", result->generated, expected->generated);
    }
}

static void check_answer(const trial *test, const bfs_result *result) {
    bfs_result expected = test->expected.result;
    if (test->query->mode == BFS_SOLVE && test->query->unreachable_because != NULL &&
        expected.status == BFS_DEPTH_LIMIT) {
        expected.status = BFS_UNREACHABLE;
    }
    bfs_error error = {.message = "it gave no answer"};
    if (!bfs_status_is_answer(result->status) ||
        !bfs_verify(test->space, test->query, result, &error) ||
        !bfs_results_agree(result, &expected, &error)) {
        fail_msg("%s: %s: %s %s", test->instance_name, result->engine, error.message,
                 result->reason);
    }
    compare_counts(test, result);
}

/* `setting` is empty, or key=value with a comma after it. */
static void try_engine(trial *test, const char *name, const char *setting) {
    const bfs_limits limits = {.size = sizeof limits, .bytes = 256 << 20, .threads = 3};
    char engine[BFS_ENGINE_NAME_CAPACITY];
    (void)snprintf(engine, sizeof engine, "%s:%sgoal-test=%s", name, setting, test->goal_test);
    bfs_error error;
    assert_true(bfs_engine_check(NULL, engine, NULL, &error));
    bfs_result result;
    bfs_search(engine, test->space, test->query, &limits, &result);
    if (result.status != BFS_UNSUPPORTED) {
        check_answer(test, &result);
        test->answers++;
    }
    bfs_result_release(&result);
}

static void try_other_choices(trial *test, const char *name, const bfs_option *option) {
    for (const char *bar = strchr(option->takes, '|'); bar != NULL; bar = strchr(bar + 1, '|')) {
        char setting[64];
        (void)snprintf(setting, sizeof setting, "%s=%.*s,", option->name,
                       (int)strcspn(bar + 1, "|"), bar + 1);
        try_engine(test, name, setting);
    }
}

size_t assert_engines_match_reference(const bfs_space *space, const bfs_query *query,
                                      const char *instance_name) {
    trial test = {.space = space, .query = query, .instance_name = instance_name};
    for (int round = 0; round < (query->mode == BFS_SOLVE ? 2 : 1); round++) {
        test.goal_test = round == 0 ? "generate" : "expand";
        test.expected = reference_search(space, query, round == 1);
        try_engine(&test, "auto", "");
        for (const bfs_engine *const *engine = bfs_engines; *engine != NULL; engine++) {
            try_engine(&test, (*engine)->name, "");
            try_engine(&test, (*engine)->name, "vector=portable,");
            for (const bfs_option *option = (*engine)->options;
                 option != NULL && option->name != NULL; option++) {
                try_other_choices(&test, (*engine)->name, option);
            }
        }
        reference_release(&test.expected);
    }
    return test.answers;
}
