/* Every registered domain's samples: the space's claims hold, and every engine agrees with a plain
 * search, and what is written reads back. A new domain or engine is covered without an edit here.
 */
#include "tests/claims.h"
#include "tests/reference.h"
#include "tests/testing.h"

#include "bfsbench/domain.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    SEEDS = 3,
    MOST_EXPLORED = 30000, /* a larger space is explored to SHALLOW_DEPTH only */
    SHALLOW_DEPTH = 4,
    CLAIMS_CHECKED = 150,
    UNIVERSAL_ENGINES = 3 /* list, ring and auto */
};

static void check_claims(const bfs_space *space, const bfs_query *query) {
    const size_t words = space->state_words;
    reference explored = reference_search(space, query, false);
    const size_t count = explored.result.states;
    assert_true((double)count <= space->state_bound);
    assert_ranks_hold(space, explored.states, count);

    const size_t stride = count / CLAIMS_CHECKED + 1;
    size_t kept = 0;
    for (size_t index = 0; index < count; index += stride) {
        memmove(explored.states + kept++ * words, explored.states + index * words,
                words * sizeof(bfs_word));
    }
    assert_moves_hold(space, explored.states, kept);
    assert_bitmap_map_holds(space, query, explored.states, kept);
    reference_release(&explored);
}

static void check_engines(const bfs_instance *instance, const bfs_query *query) {
    assert_true(assert_engines_match_reference(instance->space, query, instance->name) >=
                UNIVERSAL_ENGINES);
}

typedef struct tally {
    const bfs_domain *domain;
    size_t checked;
    size_t read_back;
    bfs_result expected[2]; /* of the instance that was written: solved, and explored */
} tally;

static void search_both_ways(const bfs_instance *instance, bfs_result results[2]) {
    bfs_query query = instance->query;
    bfs_search("ring", instance->space, &query, NULL, &results[0]);
    query.mode = BFS_EXPLORE;
    query.has_max_depth = true;
    query.max_depth = SHALLOW_DEPTH;
    bfs_search("ring", instance->space, &query, NULL, &results[1]);
}

static bool compare_with_written(void *context, const bfs_instance *instance) {
    tally *counts = context;
    bfs_result results[2];
    search_both_ways(instance, results);
    for (size_t index = 0; index < 2; index++) {
        bfs_error error;
        if (!bfs_results_agree(&counts->expected[index], &results[index], &error)) {
            fail_msg("%s reads back as another instance: %s", counts->domain->name, error.message);
        }
        bfs_result_release(&results[index]);
    }
    counts->read_back++;
    return true;
}

static void check_reading_back(tally *counts, const bfs_instance *instance) {
    char path[] = "/tmp/bfsbench-instance-XXXXXX";
    FILE *file = fdopen(mkstemp(path), "w");
    assert_non_null(file);
    instance->write(instance, file);
    assert_int_equal(fclose(file), 0);
    search_both_ways(instance, counts->expected);

    const size_t before = counts->read_back;
    const bfs_request request = {
        .size = sizeof request, .file = path, .accept = compare_with_written, .context = counts};
    bfs_error error;
    if (!bfs_load(counts->domain, &request, &error)) {
        fail_msg("%s does not read back: %s", instance->name, error.message);
    }
    assert_int_equal(counts->read_back, before + 1);
    unlink(path);
    bfs_result_release(&counts->expected[0]);
    bfs_result_release(&counts->expected[1]);
}

static bool check_instance(void *context, const bfs_instance *instance) {
    tally *counts = context;
    bfs_query query = instance->query;
    query.wants_path = true;
    check_engines(instance, &query);

    query.has_max_depth = true;
    query.max_depth = ++counts->checked % 8;
    check_engines(instance, &query);

    query.mode = BFS_EXPLORE;
    query.has_max_depth = instance->space->state_bound > MOST_EXPLORED;
    query.max_depth = SHALLOW_DEPTH;
    check_engines(instance, &query);
    check_claims(instance->space, &query);
    if (instance->write != NULL) {
        check_reading_back(counts, instance);
    }
    return true;
}

static void conforms(void **state) {
    const bfs_domain *domain = bfs_domains[*(const size_t *)*state];
    tally counts = {.domain = domain};
    const bfs_request request = {
        .size = sizeof request, .mode = BFS_SOLVE, .accept = check_instance, .context = &counts};
    for (const char *const *sample = domain->samples; *sample != NULL; sample++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            bfs_error error;
            if (!bfs_load_sample(domain, *sample, seed, &request, &error)) {
                fail_msg("%s %s: %s", domain->name, *sample, error.message);
            }
        }
    }
    assert_true(counts.checked >= SEEDS);
    assert_true(counts.read_back > 0);
}

/* An argument picks one domain. */
int main(int argument_count, char **arguments) {
    int failures = 0;
    if (argument_count > 1) {
        cmocka_set_test_filter(arguments[1]);
    }
    for (size_t index = 0; bfs_domains[index] != NULL; index++) {
        const struct CMUnitTest tests[] = {
            {.name = bfs_domains[index]->name, .test_func = conforms, .initial_state = &index}};
        failures += cmocka_run_group_tests_name("conformance", tests, NULL, NULL);
    }
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
