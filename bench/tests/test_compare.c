/* `compare` on made-up folders. */
#include "tests/report_fixture.h"

typedef struct pair {
    file_path before;
    file_path after;
} pair;

static pair make_folders(void **state) {
    const pair folders = {scratch_path(*state, "a"), scratch_path(*state, "b")};
    bfs_error error;
    assert_true(file_make_folder(folders.before.text, &error) &&
                file_make_folder(folders.after.text, &error));
    return folders;
}

static void add_time(const file_path *folder, const char *engine, int seed, double seconds) {
    char parameters[32];
    char fields[32];
    snprintf(parameters, sizeof parameters, "\"seed\":\"%d\"", seed);
    snprintf(fields, sizeof fields, "\"seconds\":%f", seconds);
    fixture_add(folder, engine, parameters, fields);
}

static void expect(void **state, const char *options, int status, const char *text) {
    char line[128];
    snprintf(line, sizeof line, "bfsbench compare %s 2>&1", options);
    command_result result = command_run_shell(((const file_path *)*state)->text, line);
    assert_status(&result, status);
    assert_contains(result.out, text);
    command_release(&result);
}

/* ring is 30% slower, give or take 2%. list swings by a factor of two either way. */
static void only_a_significant_slowdown_fails(void **state) {
    const pair folders = make_folders(state);
    for (int seed = 1; seed <= 12; seed++) {
        add_time(&folders.before, "ring", seed, seed);
        add_time(&folders.after, "ring", seed, seed * (1.3 + 0.02 * (seed % 3 - 1)));
        add_time(&folders.before, "list", seed, seed);
        add_time(&folders.after, "list", seed, seed * (seed <= 7 ? 2 : 0.5));
    }
    add_time(&folders.after, "wave", 1, 1);
    scratch_write(&folders.before, "provenance.json", "{\"flags\":\"-O3\", \"cpu\":\"Z80\"}");
    scratch_write(&folders.after, "provenance.json", "{\"flags\":\"-O1\", \"cpu\":\"Z80\"}");
    expect(state, "a b", 0, "flags  -O3     -O1\nLeft out: 1 results that only 'b' has.");
    expect(state, "a b --format csv", 0, "\ndemo,ring,12,");
    expect(state, "a b --fail-on-slowdown", 1, "a significant slowdown in 1 row\n");
    expect(state, "a b --fail-on-slowdown --tolerance 40%", 0, "1.30x");
    expect(state, "b a --fail-on-slowdown --fail-on-count", 0, "faster");
    expect(state, "a a --fail-on-slowdown --fail-on-count", 0, "no difference");
}

static void a_change_within_the_tolerance_has_no_verdict(void **state) {
    const pair folders = make_folders(state);
    for (int seed = 1; seed <= 12; seed++) {
        add_time(&folders.before, "ring", seed, seed);
        add_time(&folders.after, "ring", seed, seed * 1.04);
    }
    expect(state, "a b | grep -c -e SLOWER -e faster", 1, "0");
    expect(state, "b a | grep -c -e SLOWER -e faster", 1, "0");
    expect(state, "a b --tolerance 3%", 0, "SLOWER");
    expect(state, "b a --tolerance 3%", 0, "faster");
}

static void a_lone_instance_is_judged_by_its_repetitions(void **state) {
    const pair folders = make_folders(state);
    for (int repetition = 1; repetition <= 3; repetition++) {
        add_time(&folders.before, "ring", 1, repetition);
        add_time(&folders.after, "ring", 1, 3 + repetition);
        expect(state, "a b --fail-on-slowdown", repetition == 3,
               repetition == 3 ? "SLOWER" : "too few");
    }
    add_time(&folders.after, "ring", 1, 2);
    expect(state, "a b --fail-on-slowdown", 0, "too few");
}

static void changed_counts_and_lost_answers_fail(void **state) {
    const pair folders = make_folders(state);
    fixture_add(&folders.before, "ring", "", "\"expanded\":10");
    fixture_add(&folders.after, "ring", "",
                "\"expanded\":11, \"keeps_path\":true, \"time_limit\":5");
    expect(state, "a b", 0, "SETTINGS DIFFER: path, time-limit\n");
    expect(state, "a b --fail-on-slowdown", 0, "expanded 10, then 11");
    expect(state, "a b --fail-on-count", 1, "a changed count in 1 row");
    fixture_add(&folders.before, "list", "", "\"layers\":[1,2,3]");
    fixture_add(&folders.after, "list", "", "\"layers\":[1,3,2]");
    expect(state, "a b --fail-on-count", 1, "other layers");
    fixture_add(&folders.before, "wave", "", "");
    fixture_add(&folders.after, "wave", "", "\"status\":\"timeout\"");
    expect(state, "a b --fail-on-slowdown", 1, "1 NO LONGER ANSWERED");
}

static void what_cannot_be_compared_is_refused(void **state) {
    const pair folders = make_folders(state);
    fixture_add(&folders.before, "ring", "", "");
    expect(state, "a b", 2, "b/runs.jsonl");
    fixture_add(&folders.after, "ring", "", "\"label\":\"other\"");
    expect(state, "a b --fail-on-count", 2, "in common");
    expect(state, "a a --tolerance much", 2, "no percentage");
    expect(state, "a a --format word", 2, "markdown");
    expect(state, "a", 2, "compare");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(only_a_significant_slowdown_fails),
        IN_SCRATCH(a_change_within_the_tolerance_has_no_verdict),
        IN_SCRATCH(a_lone_instance_is_judged_by_its_repetitions),
        IN_SCRATCH(changed_counts_and_lost_answers_fail),
        IN_SCRATCH(what_cannot_be_compared_is_refused),
    };
    return cmocka_run_group_tests_name("compare", tests, NULL, NULL);
}
