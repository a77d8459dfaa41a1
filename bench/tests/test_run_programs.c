/* Other programs as engines. Each is a small script; the instance is a lock at distance 3. */
#include "tests/run_steps.h"

#include <signal.h>
#include <stdlib.h>

#define RUN "bfsbench run e.ini --out out --no-report"

static void prepare(void **state, const char *script, const char *arguments, const char *keys) {
    char text[512];
    snprintf(text, sizeof text,
             "[engine mine]\ncommand = sh mine.sh %s\n"
             "[instances l]\ndomain = lock\ntarget = 0012\nengines = ring mine\n%s",
             arguments, keys);
    scratch_write(*state, "e.ini", text);
    scratch_write(*state, "mine.sh", script);
    step_expect(state, "rm -rf out", 0, "");
}

static void assert_holds(void **state, const char *name, const char *part) {
    char *text = scratch_read(*state, name);
    assert_contains(text, part);
    free(text);
}

static void it_gets_the_instance_and_its_words_unchanged(void **state) {
    prepare(
        state,
        "cmp \"$1\" - && cp \"$1\" given && shift && printf '%s|' \"$@\" >words; echo log; echo 3",
        "{file} {target} -j{threads} \"$HOME; `id` *\" {print} x x", "threads = 2\n");
    step_expect(state, RUN " && test $(bfsbench solve lock given --brief) = 3", 0, "2 solved");
    assert_holds(state, "words", "0012|-j2|$HOME; `id` *|{print}|x|x|");
    assert_holds(state, "out/runs.jsonl", "\"distance\":3,\"layers\":[],\"states\":null");
    assert_holds(state, "out/runs.jsonl", "\"timing\":\"process\"");
    step_expect(
        state,
        RUN
        " && bfsbench report out && grep -q 'For mine (up to 2 threads), the time is that of the "
        "whole process' out/tables/methods.md",
        0, "2 already measured");
    step_expect(state, "echo >>mine.sh && " RUN, 2, "the files of the engine mine have changed");
}

static void it_may_report_its_own_figures(void **state) {
    prepare(state, "echo '{\"states\":10000, \"seconds\":0.25, \"layers\":[1,8,32]}'", "",
            "mode = explore\n");
    step_expect(state, RUN, 1, "mine ends after 3 layers");
    prepare(state, "echo '{\"distance\":3, \"seconds\":0.25, \"expanded\":7}'", "", "");
    step_expect(state, RUN, 0, "2 solved");
    assert_holds(state, "out/runs.jsonl", "\"expanded\":7,\"generated\":null,\"seconds\":0.25");
    assert_holds(state, "out/runs.jsonl", "\"timing\":\"reported\"");
}

static void its_own_numbers_are_kept(void **state) {
    prepare(state,
            "echo '{\"distance\":3, \"hits\":12, \"note\":\"x\", \"list\":[1], \"disk_bytes\":5,"
            "\"table\":{\"load\":-0.5, \"kind\":\"x\", \"deeper\":{\"n\":1}}}'",
            "", "");
    step_expect(state, RUN " && " RUN, 0, "2 already measured");
    assert_holds(state, "out/runs.jsonl",
                 ",\"hits\":12,\"disk_bytes\":5,\"table\":{\"load\":-0.5},\"timed_searches\":1,");
    step_check(state, "(PATH=/nonexistent && bfsbench report out)");
    assert_holds(state, "out/runs.csv", ",hits,disk_bytes,table.load");
    assert_holds(state, "out/runs.csv", ",12,5,-0.5");
}

/* `finished` would make a shard's line a mark, and `too_few_cores` is absent from a true record. */
static void it_cannot_forge_a_field_of_ours(void **state) {
    prepare(state,
            "echo '{\"distance\":3, \"schema\":77, \"label\":77, \"repetition\":77,"
            "\"thread_limit\":77, \"peak_bytes\":77, \"too_few_cores\":77, \"finished\":77,"
            "\"memory\":{\"queue\":77}, \"parameters.target\":77, \"reported\":77,"
            "\"status\":\"timeout\"}'",
            "", "");
    step_expect(state, RUN " --shard 1/1", 0, "2 solved");
    step_expect(state, RUN, 0, "2 already measured");
    assert_holds(state, "out/runs.jsonl",
                 "\"reported\":{\"schema\":77,\"label\":77,\"repetition\":77,\"thread_limit\":77,"
                 "\"peak_bytes\":77,\"too_few_cores\":77,\"finished\":77,\"memory.queue\":77,"
                 "\"parameters.target\":77,\"reported\":77}");
    step_check(state, "! sed 's/\"reported\":{[^}]*}//' out/runs.jsonl | grep ':77[,}]'");
}

static void a_failed_command_is_printed_as_a_shell_reads_it(void **state) {
    prepare(state, "echo 4", "\"\" it's \"a b\" $x -j2", "");
    step_expect(state, RUN, 1, "sh mine.sh '' 'it'\\''s' 'a b' '$x' -j2 #");
}

static void a_wrong_answer_or_a_crash_fails(void **state) {
    static const char *const faults[][3] = {
        {"echo 4", "", "by mine"},
        {"echo -1", "", "mine says unreachable"},
        {"echo 9999", "mode = explore\n", "9999"},
        {"echo 3 moves", "", "its last line is '3 moves'"},
        {"echo 3; echo sorry >&2; exit 7", "", "crashed with exit status 7: sorry"},
        {"kill -SEGV $$", "", "crashed with signal 11"},
    };
    for (size_t i = 0; i < sizeof faults / sizeof *faults; i++) {
        prepare(state, faults[i][0], "{file}", faults[i][1]);
        step_expect(state, RUN, 1, faults[i][2]);
        step_expect(state, RUN, 1,
                    "sh mine.sh '{file}' # {file} holds the instance lock --target 0012");
    }
}

/* A killed process that nobody has reaped yet counts as gone. */
#define HELPER_IS_GONE                                                                             \
    "for try in 1 2 3 4 5 6 7 8 9; do grep -qs 'State:.[RS]' /proc/$(cat helper)/status || exit "  \
    "0; sleep 0.2; done; exit 1"

static void limits_end_it_and_all_that_it_started(void **state) {
    prepare(state, "sleep 100 & echo $! >helper; wait", "", "time-limit = 500ms\n");
    step_expect(state, RUN, 0, "1 solved, 1 timeout");
    step_expect(state, HELPER_IS_GONE, 0, "");
    prepare(state, "head -c 2000000000 /dev/zero | tail -n 1 | wc -c", "", "memory-limit = 50M\n");
    step_expect(state, RUN, 0, "1 solved, 1 memout");
}

static void it_does_not_outlive_the_experiment(void **state) {
    const int signals[] = {SIGINT, SIGKILL};
    const file_path helper = scratch_path(*state, "helper");
    for (size_t i = 0; i < 2; i++) {
        prepare(state, "sleep 100 & echo $! >helper; wait", "", "");
        step_expect(state, "rm -f helper", 0, "");
        const command_spec spec = {.arguments = ARGUMENTS("run", "e.ini", "--out", "out"),
                                   .folder = ((const file_path *)*state)->text,
                                   .signal = signals[i],
                                   .await_file = helper.text};
        command_result result = command_run_with(&spec);
        assert_status(&result, signals[i] == SIGINT ? 1 : 128 + SIGKILL);
        command_release(&result);
        step_expect(state, HELPER_IS_GONE, 0, "");
    }
}

static void mistakes_are_found_before_anything_runs(void **state) {
    static const char *const mistakes[][2] = {
        {"[engine ring]\ncommand = sh\n", "e.ini:1: there is already an engine 'ring'"},
        {"[engine a b]\ncommand = sh\n", "e.ini:1: write [engine NAME]"},
        {"[engine a]\ncommand = ./missing\n", "e.ini:2: './missing' is no program"},
        {"[engine a]\ncommand = sh\nshell = yes\n", "e.ini:3: an engine takes one key"},
        {"[engine a]\ncommand = sh\n[instances l]\ndomain = lock\nseeds = 1\nengines = a\n",
         "e.ini:3: a program's answers need an engine"},
    };
    for (size_t i = 0; i < sizeof mistakes / sizeof *mistakes; i++) {
        scratch_write(*state, "e.ini", mistakes[i][0]);
        step_expect(state, RUN, 2, mistakes[i][1]);
    }
}

static void its_temporary_files_go_even_when_it_is_killed(void **state) {
    prepare(state,
            "mkdir \"$TMPDIR/deep\" && ln -s \"$PWD/tmp\" \"$TMPDIR/deep/link\" && "
            "echo \"$TMPDIR\" >seen && exec sleep 600",
            "", "time-limit = 1s\n");
    step_expect(state, "mkdir tmp && touch tmp/mine && export TMPDIR=tmp && " RUN, 0, "1 timeout");
    assert_holds(state, "seen", "/tmp/bfsbench-run-");
    step_check(state, "grep -q \"^$(pwd -P)/tmp/\" seen && test \"$(ls tmp)\" = mine");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(it_gets_the_instance_and_its_words_unchanged),
        IN_SCRATCH(it_may_report_its_own_figures),
        IN_SCRATCH(its_own_numbers_are_kept),
        IN_SCRATCH(it_cannot_forge_a_field_of_ours),
        IN_SCRATCH(a_failed_command_is_printed_as_a_shell_reads_it),
        IN_SCRATCH(a_wrong_answer_or_a_crash_fails),
        IN_SCRATCH(limits_end_it_and_all_that_it_started),
        IN_SCRATCH(it_does_not_outlive_the_experiment),
        IN_SCRATCH(mistakes_are_found_before_anything_runs),
        IN_SCRATCH(its_temporary_files_go_even_when_it_is_killed),
    };
    return cmocka_run_group_tests_name("programs", tests, NULL, NULL);
}
