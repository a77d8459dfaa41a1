/* Patterns among an experiment's files. The expected lists are written out in the order of ASCII.
 */
#include "tests/run_steps.h"

#include "experiment/experiment.h"

#include <stdlib.h>
#include <string.h>

#define MAZES "[instances m]\ndomain = maze\nengines = ring\n"

static void write_mazes(void **state, const char *names) {
    char line[BFS_MESSAGE_CAPACITY];
    snprintf(line, sizeof line,
             "for name in %s; do mkdir -p \"$(dirname \"$name\")\" && echo S.G >\"$name\"; done",
             names);
    step_check(state, line);
}

/* `expected` is the names with a space before each, or a part of the error. */
static void expect_files(void **state, const char *experiment_name, const char *files,
                         const char *expected) {
    char text[2 * sizeof(file_path)];
    snprintf(text, sizeof text, MAZES "files = %s\n", files);
    const file_path path = scratch_write(*state, experiment_name, text);
    experiment plan;
    bfs_error error;
    if (experiment_read(path.text, 1, &plan, &error)) {
        FILE *out = fmemopen(text, sizeof text, "w");
        for (size_t point = 0; point < plan.sweeps[0].point_count; point++) {
            fprintf(out, " %s", sweep_value(&plan.sweeps[0], point, 0));
        }
        assert_int_equal(fclose(out), 0);
        assert_string_equal(text, expected);
    } else {
        assert_contains(error.message, expected);
    }
    experiment_release(&plan);
}

static void matches_files_in_the_order_of_their_bytes(void **state) {
    write_mazes(state, "b.txt a10.txt a2.txt Z.txt .hidden.txt folder.txt/c.txt sub/d.txt");
    expect_files(state, "e.ini", "*.txt", " Z.txt a10.txt a2.txt b.txt");
    expect_files(state, "e.ini", "a?.txt ?.txt", " a2.txt Z.txt b.txt");
    expect_files(state, "e.ini", "*/*.txt", " folder.txt/c.txt sub/d.txt");
    expect_files(state, "e.ini", "./sub//*", " ./sub//d.txt");
    expect_files(state, "sub/e.ini", "../?.txt", " ../Z.txt ../b.txt");
    char absolute[sizeof(file_path) + 1];
    snprintf(absolute, sizeof absolute, " %s", scratch_path(*state, "b.txt").text);
    expect_files(state, "e.ini", scratch_path(*state, "b*").text, absolute);
}

static void takes_a_file_once(void **state) {
    write_mazes(state, "a.txt b.txt");
    expect_files(state, "e.ini", "b.txt *.txt a*", " b.txt a.txt");
    expect_files(state, "e.ini", "*.txt ./a.txt ./b*", " a.txt b.txt");
    expect_files(state, "e.ini", "a.txt ./a.txt", " a.txt ./a.txt");
}

static void leaves_other_characters_alone(void **state) {
    write_mazes(state, "'[a]1' a1 'b\\1' b1 'c?' c1 'w[x]*\\y/m1' 'w[x]z\\y/m2'");
    expect_files(state, "e.ini", "[a]*", " [a]1");
    expect_files(state, "e.ini", "b\\*", " b\\1");
    expect_files(state, "e.ini", "c?", " c?");
    expect_files(state, "w[x]*\\y/e.ini", "m?", " m1");
    expect_files(state, "e.ini", "w[x]?\\y/m?", " w[x]*\\y/m1 w[x]z\\y/m2");
}

static void refuses_a_pattern_without_a_file(void **state) {
    write_mazes(state, "a.txt only.map/b.txt");
    expect_files(state, "e.ini", "*.txt *.map", "e.ini:4: no file matches ");
    expect_files(state, "e.ini", "nowhere/*", "e.ini:4: no file matches ");
    expect_files(state, "e.ini", "*.txt lost.txt", "e.ini:4: cannot read ");
}

static void resumes_from_a_list_and_with_a_new_file(void **state) {
    write_mazes(state, "sub/b.txt sub/c.txt");
    scratch_write(*state, "list.ini", MAZES "files = sub/b.txt sub/c.txt\n");
    scratch_write(*state, "pattern.ini", MAZES "files = sub/*.txt\n");
    step_check(state, "bfsbench run list.ini --out out --no-report && cp out/runs.jsonl before");
    step_check(state, "bfsbench run pattern.ini --out out --no-report && "
                      "cmp before out/runs.jsonl");
    write_mazes(state, "sub/a.txt");
    step_check(state, "bfsbench run pattern.ini --out out --no-report");
    assert_int_equal(step_count(state, "\"distance\":2,"), 3);
    assert_int_equal(step_count(state, "{\"file\":\"sub/a.txt\"}"), 1);
}

static void matches_in_an_option_that_names_a_file(void **state) {
    scratch_write(*state, "path.edges", "1 2\n2 3\n3 4\n");
    scratch_write(*state, "near.pairs", "1 2\n");
    scratch_write(*state, "far.pairs", "1 4\n");
    scratch_write(*state, "e.ini",
                  "[instances g]\ndomain = graph\nengines = ring\nfiles = path.edges\n"
                  "queries = *.pairs\n");
    step_check(state, "bfsbench run e.ini --out out --no-report");
    assert_int_equal(step_count(state, "\"distance\":1,"), 1);
    assert_int_equal(step_count(state, "\"distance\":3,"), 1);
    assert_int_equal(step_count(state, "\"queries\":\"far.pairs\""), 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {IN_SCRATCH(matches_files_in_the_order_of_their_bytes),
                                       IN_SCRATCH(takes_a_file_once),
                                       IN_SCRATCH(leaves_other_characters_alone),
                                       IN_SCRATCH(refuses_a_pattern_without_a_file),
                                       IN_SCRATCH(resumes_from_a_list_and_with_a_new_file),
                                       IN_SCRATCH(matches_in_an_option_that_names_a_file)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
