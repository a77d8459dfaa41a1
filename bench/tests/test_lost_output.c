/* Every command with a full disk or a closed pipe for its output, and every file that a run or a
 * report writes with no room for it: exit status 1, and a message with the true cause. */
#include "tests/run_steps.h"

#include <stdio.h>

#define ONE_RUN "[instances p]\ndomain = lock\ntarget = 12\nengines = ring\nrepetitions = 1\n"

/* Without gnuplot, which is slow. */
#define QUICK "bfsbench() { PATH=/nowhere \"$0\" \"$@\"; }; "

static void measure(void **state) {
    scratch_write(*state, "e.ini", ONE_RUN);
    step_check(state, "bfsbench run e.ini --out out --no-report");
}

static void standard_output_is_lost(void **state) {
    measure(state);
    const char *const *commands = ARGUMENTS(
        "--help", "--version", "solve lock --help", "engines", "domains",
        "solve lock --target 0202 --path", "explore lock", "explore lock --json",
        "explore lock --brief", "explore lock --distances -", "explore lock --farthest -",
        "generate lock --seed 1", "generate maze --size 200 --seed 1", "run e.ini --dry-run",
        "run e.ini --out out", "report out", "compare out out", "compare out out --format csv");
    for (; *commands != NULL; commands++) {
        char line[256];
        (void)snprintf(line, sizeof line, QUICK "bfsbench %s >/dev/full", *commands);
        step_expect(state, line, 1, "No space left on device");
        /* `yes` ends only once the pipe has lost its reader. */
        (void)snprintf(line, sizeof line,
                       QUICK
                       "exit $({ { yes 2>/dev/null; bfsbench %s; echo $? >&3; } | true; } 3>&1)",
                       *commands);
        step_expect(state, line, 1, "Broken pipe");
    }
}

static void a_list_of_states_has_no_room(void **state) {
    step_expect(state, "bfsbench explore lock --farthest /dev/full", 1, "No space left on device");
    step_expect(state, "echo old >d.csv; ulimit -f 2; bfsbench explore lock --distances d.csv", 1,
                "cannot write 'd.csv'");
    step_check(state, "test \"$(ls) $(cat d.csv)\" = 'd.csv old'");
}

/* Each file becomes a link to the full device. Without `.written` the report leaves the link. */
static void each_file_of_a_report_has_no_room(void **state) {
    measure(state);
    step_check(state,
               QUICK "bfsbench report out && rm out/*/.written && count=0 &&"
                     "for file in out/runs.csv out/report.html out/tables/* out/figures/*; do"
                     "  rm -f out/*/.written; ln -sf /dev/full $file;"
                     "  bfsbench report out 2>message;"
                     "  test $? = 1 && grep \"$file.: No space left\" message || exit 1;"
                     "  rm $file; count=$((count + 1));"
                     "done && test $count -ge 10");
}

static void a_new_run_has_no_room(void **state) {
    scratch_write(*state, "e.ini", ONE_RUN);
    step_expect(state,
                "exit $({ (ulimit -f 0; bfsbench run e.ini --out out 2>&1; echo $? >&3) | cat >&2; "
                "} 3>&1)",
                1, "File too large");
    measure(state);
    assert_int_equal(step_count(state, ""), 1);
}

/* gnuplot itself exits with 0 here. */
static void a_picture_has_no_room(void **state) {
    measure(state);
    const char *const *formats = ARGUMENTS("pdf", "png");
    for (; *formats != NULL; formats++) {
        char line[256];
        (void)snprintf(line, sizeof line,
                       "mkdir -p out/figures && rm -f out/figures/.written && "
                       "ln -sf /dev/full out/figures/time-engines-p.%s && bfsbench report out",
                       *formats);
        step_expect(state, line, 1, "could not write all of 'out/figures/time-engines-p.");
    }
    scratch_write(*state, "gnuplot", "#!/bin/sh\n\"$REAL\" \"$@\" && truncate -s -9 ./*.svg\n");
    step_expect(state,
                "chmod +x gnuplot; export REAL=$(command -v gnuplot) PATH=$PWD:$PATH;"
                "bfsbench report out",
                1, "time-engines-p.svg'");
    step_check(state, "test ! -e out/figures/time-engines-p.svg");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(standard_output_is_lost),
        IN_SCRATCH(a_list_of_states_has_no_room),
        IN_SCRATCH(each_file_of_a_report_has_no_room),
        IN_SCRATCH(a_new_run_has_no_room),
        IN_SCRATCH(a_picture_has_no_room),
    };
    return cmocka_run_group_tests_name("lost output", tests, NULL, NULL);
}
