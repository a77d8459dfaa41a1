/* Questions, and what is said in answer. All numbers are worked out from the fixtures. */
#include "tests/report_fixture.h"

#include <stdlib.h>
#include <string.h>

/* Ten instances on which ring takes 1 s. bidir's speed-up is `speed` times `swing` and over it in
 * turn, so its geometric mean is `speed`. */
static void add_label(const file_path *folder, const char *label, const char *option, double speed,
                      double swing) {
    for (int seed = 1; seed <= 10; seed++) {
        char parameters[64];
        char fields[256];
        snprintf(parameters, sizeof parameters, "\"wheels\":\"%s\", \"seed\":\"%d\"", option, seed);
        const int length = snprintf(fields, sizeof fields, "\"label\":\"%s\", \"state_bound\":1e%s",
                                    label, option);
        fixture_add(folder, "ring", parameters, fields);
        snprintf(fields + length, sizeof fields - (size_t)length,
                 ", \"expanded\":2, \"seconds\":%.17g",
                 1 / speed / (seed % 2 == 0 ? swing : 1 / swing));
        fixture_add(folder, "bidir", parameters, fields);
    }
}

static command_result ask(const file_path *folder, const char *questions) {
    scratch_write(folder, "experiment.ini", questions);
    command_result result = fixture_report(folder, false);
    assert_status(&result, 0);
    return result;
}

/* A swing of 2 gives the standard error ln 2 / 3, and t is 2.262: a factor of 1.686 either way. */
static void wins_losses_and_ties_are_told_apart_by_their_intervals(void **state) {
    const file_path *folder = *state;
    add_label(folder, "win", "4", 4, 2);
    add_label(folder, "loss", "4", 0.25, 2);
    add_label(folder, "tie", "4", 1.6, 2);
    command_result result =
        ask(folder, "[question q]\ntext = Two ways, or one... or one?\n"
                    "engines = ring bidir\nnames = A B\ninstances = win tie loss\n");
    assert_contains(result.out, "Two ways, or one... or one?\n  On win, B is 4.00 times as fast");
    assert_contains(result.out, "/report.html");
    assert_lacks(result.out, "Warning");
    command_release(&result);
    assert_file_contains(
        folder, "tables/findings.md",
        "On win, B is 4.00 times as fast as A; on loss, it takes 4.00 times as "
        "long; on tie, there is no measurable difference. By count, A expands 5.00 "
        "times as many nodes.\n");
    assert_file_contains(folder, "tables/findings.md",
                         "| win | 4.00x | 2.37-6.75 | 10 | 250 ms | 1.00 s | 2 | 10 |");
    assert_file_contains(
        folder, "tables/findings.csv",
        "question,label,engine,baseline,speedup,low,high,pairs\nq,win,bidir,ring,");
    assert_true(fixture_has_file(folder, "figures/q.csv"));
    char *page = scratch_read(folder, "report.html");
    assert_true(strstr(page, "Two ways, or one") < strstr(page, "<h2>Contents"));
    free(page);
}

static void equal_nodes_are_mentioned_once_for_all_engines(void **state) {
    for (int seed = 1; seed <= 10; seed++) {
        char parameters[32];
        snprintf(parameters, sizeof parameters, "\"seed\":\"%d\"", seed);
        fixture_add(*state, "ring", parameters, "");
        fixture_add(*state, "list", parameters, "\"seconds\":2");
        fixture_add(*state, "array", parameters, "\"seconds\":0.25");
    }
    command_result result = ask(*state, "[question q]\nengines = ring list array\n");
    command_release(&result);
    assert_file_contains(*state, "tables/findings.md",
                         "On demo, list takes 2.00 times as long as ring. On demo, array is 4.00 "
                         "times as fast as ring. All expand equally many nodes.\n");
}

static void an_end_that_excludes_one_is_not_rounded_to_it(void **state) {
    add_label(*state, "near", "4", 1.69, 2);
    command_result result = ask(*state, "[question q]\nengines = ring bidir\n");
    assert_contains(result.out, " 1.002-2.85 ");
    command_release(&result);
}

static void a_sweep_over_sizes_has_a_ratio_for_each(void **state) {
    const file_path *folder = *state;
    add_label(folder, "locks", "3", 2, 2);
    add_label(folder, "locks", "5", 128, 2);
    command_result result = ask(folder, "[question q]\nengines = ring bidir\n");
    command_release(&result);
    assert_file_contains(folder, "tables/findings.md", "| locks (wheels 3) | 2.00x | 1.19-3.37 |");
    assert_file_contains(folder, "tables/findings.md", "| locks (wheels 5) | 128x | 75.9-216 |");
    assert_file_contains(folder, "tables/summary.md", "| 16.0x | sizes differ | 20 |");
    assert_file_contains(folder, "tables/summary.csv", ",,,20,,sizes differ\n");
    assert_file_contains(folder, "tables/sizes.md",
                         "| wheels 5 | bidir | 9.77 ms | 128x | 75.9-216 |");
}

static void what_one_engine_failed_on_is_said(void **state) {
    const file_path *folder = *state;
    add_label(folder, "most", "4", 4, 2);
    fixture_add(folder, "ring", "\"wheels\":\"4\"", "\"label\":\"most\"");
    fixture_add(folder, "bidir", "\"wheels\":\"4\"", "\"label\":\"most\", \"status\":\"memout\"");
    fixture_add(folder, "ring", "", "\"label\":\"none\"");
    fixture_add(folder, "bidir", "", "\"label\":\"none\", \"status\":\"unsupported\"");
    fixture_add(folder, "ring", "", "\"label\":\"one\"");
    fixture_add(folder, "bidir", "", "\"label\":\"one\", \"seconds\":0.001");
    fixture_add(folder, "ring", "\"seed\":\"2\"", "\"label\":\"one\", \"status\":\"timeout\"");
    fixture_add(folder, "bidir", "\"seed\":\"2\"", "\"label\":\"one\"");
    fixture_add(folder, "bidir", "", "\"label\":\"alone\"");
    command_result result = ask(folder, "[question q]\nengines = ring bidir\n");
    assert_contains(result.out, "Warning: 1 finding has too few instances");
    command_release(&result);
    assert_file_contains(folder, "tables/findings.md",
                         "on one, it ran 1000 times as fast, on too few");
    assert_file_contains(folder, "tables/findings.md",
                         "on none, no instance was answered by both.");
    assert_file_contains(
        folder, "tables/findings.md",
        "no answer: 1 of 11 on most (memout) and 1 of 2 on one (baseline timeout).");
    assert_file_contains(folder, "tables/findings.md", "ring itself did not run there: alone.");
    assert_file_contains(folder, "tables/findings.csv", "q,none,bidir,ring,,,,0\n");
}

static void a_label_that_is_not_measured_yet_is_no_mistake(void **state) {
    fixture_add(*state, "ring", "", "");
    command_result result =
        ask(*state, "[instances later]\nengines = ring bidir\n[question q]\ninstances = later\n"
                    "[figure f]\ninstances = later\n");
    assert_contains(result.err, "experiment.ini:5: the records have nothing for [figure f]");
    assert_contains(result.out, "No label has records");
    command_release(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(wins_losses_and_ties_are_told_apart_by_their_intervals),
        IN_SCRATCH(equal_nodes_are_mentioned_once_for_all_engines),
        IN_SCRATCH(an_end_that_excludes_one_is_not_rounded_to_it),
        IN_SCRATCH(a_sweep_over_sizes_has_a_ratio_for_each),
        IN_SCRATCH(what_one_engine_failed_on_is_said),
        IN_SCRATCH(a_label_that_is_not_measured_yet_is_no_mistake),
    };
    return cmocka_run_group_tests_name("findings", tests, NULL, NULL);
}
