/* Every registered domain's samples: the space's claims hold, and every engine agrees with a plain
 * search. A new domain or engine is covered without an edit here. */
#include "tests/claims.h"
#include "tests/reference.h"
#include "tests/testing.h"

#include "bfsbench/domain.h"

#include <stdlib.h>
#include <string.h>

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

static bool check_instance(void *context, const bfs_instance *instance) {
    size_t *checked = context;
    bfs_query query = instance->query;
    query.wants_path = true;
    check_engines(instance, &query);

    query.has_max_depth = true;
    query.max_depth = ++*checked % 8;
    check_engines(instance, &query);

    query.mode = BFS_EXPLORE;
    query.has_max_depth = instance->space->state_bound > MOST_EXPLORED;
    query.max_depth = SHALLOW_DEPTH;
    check_engines(instance, &query);
    check_claims(instance->space, &query);
    return true;
}

static void conforms(void **state) {
    const bfs_domain *domain = bfs_domains[*(const size_t *)*state];
    size_t checked = 0;
    const bfs_request request = {
        .size = sizeof request, .mode = BFS_SOLVE, .accept = check_instance, .context = &checked};
    for (const char *const *sample = domain->samples; *sample != NULL; sample++) {
        for (uint64_t seed = 1; seed <= SEEDS; seed++) {
            bfs_error error;
            if (!bfs_load_sample(domain, *sample, seed, &request, &error)) {
                fail_msg("%s %s: %s", domain->name, *sample, error.message);
            }
        }
    }
    assert_true(checked >= SEEDS);
}

int main(void) {
    int failures = 0;
    for (size_t index = 0; bfs_domains[index] != NULL; index++) {
        const struct CMUnitTest tests[] = {
            {.name = bfs_domains[index]->name, .test_func = conforms, .initial_state = &index}};
        failures += cmocka_run_group_tests_name("conformance", tests, NULL, NULL);
    }
    return failures == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
