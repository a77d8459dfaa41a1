/* `bfsbench run` from a shell: its records, resuming, and what it does to a folder. */
#include "tests/run_steps.h"

#include <fcntl.h>
#include <signal.h>
#include <unistd.h>

#define RUN "bfsbench run e.ini --out out --no-report"

static void measure_puzzles(void **state) {
    scratch_write(*state, "e.ini", PUZZLES);
    step_check(state, RUN " && cp out/runs.jsonl first");
}

static void test_one_record_for_each_run(void **state) {
    measure_puzzles(state);
    assert_int_equal(step_count(state, ""), 12);
    assert_int_equal(step_count(state, "\"distance\":5,"), 12);
    assert_int_equal(step_count(state, "{\"size\":\"3x3\",\"depth\":\"5\",\"seed\":\"3\"}"), 4);
    assert_int_equal(step_count(state, "\"repetition\":2"), 6);
    assert_int_equal(step_count(state, "\"replay\":\"passed\""), 6);
    assert_int_equal(step_count(state, "\"path\""), 0);
    step_check(state, "cmp e.ini out/experiment.ini && grep -q compiler out/provenance.json");
}

static void test_a_dry_run_and_a_mistake_measure_nothing(void **state) {
    scratch_write(*state, "e.ini", PUZZLES);
    step_check(state, "test $(" RUN " --dry-run | sort -u | wc -l) -eq 12");
    scratch_write(*state, "e.ini", PUZZLES "[instances q]\ndomain = lock\nengines = rng\n");
    step_expect(state, RUN, 2, "e.ini:12: ");
    step_check(state, "test ! -e out");
}

static void test_limits_are_results(void **state) {
    scratch_write(*state, "e.ini",
                  "[instances a]\ndomain = sliding\nmode = explore\nsize = 4x4\n"
                  "engines = ring bidir\nmemory-limit = 1M\n"
                  "[instances b]\ndomain = sliding\nmode = explore\nsize = 4x4\n"
                  "engines = ring\nmax-depth = 4\n");
    step_check(state, RUN);
    assert_int_equal(step_count(state, "\"memout\""), 1);
    assert_int_equal(step_count(state, "\"unsupported\""), 1);
    assert_int_equal(step_count(state, "\"depth_limit\""), 1);
    /* The 15-puzzle's layers from a corner: OEIS A089484. */
    assert_int_equal(step_count(state, "\"layers\":[1,2,4,10,24"), 2);
}

static void test_only_what_is_missing_runs(void **state) {
    measure_puzzles(state);
    step_expect(state, RUN " && cmp first out/runs.jsonl", 0, "12 already measured");
    step_expect(state, "{ head -n 7 first; printf '{\"sch'; } >out/runs.jsonl && " RUN, 0,
                "5 solved, 7 already measured");
    assert_int_equal(step_count(state, ""), 12);
    scratch_write(*state, "e.ini", PUZZLES "engines = auto ring bidir\nrepetitions = 3\n");
    step_expect(state, RUN, 0, "15 solved, 12 already measured");
    assert_int_equal(step_count(state, ""), 27);
}

/* The file-size limit cuts a record off in the middle, as a full disk does. */
static void test_resuming_after_a_full_disk(void **state) {
    scratch_write(*state, "e.ini", PUZZLES);
    step_expect(state, "ulimit -f 6 && " RUN, 1, "the same command resumes");
    step_expect(state, RUN, 0, "already measured");
    assert_int_equal(step_count(state, "\"solved\""), 12);
}

static void test_threads_multiply_the_engines_that_use_them(void **state) {
    measure_puzzles(state);
    step_expect(state, "echo 'threads = 1..2' >>e.ini && " RUN, 0, "12 already measured");
    assert_int_equal(step_count(state, ""), 12);
    step_expect(state, "echo 'engines = ring bidir auto' >>e.ini && " RUN, 0,
                "12 solved, 12 already");
    assert_int_equal(step_count(state, "\"thread_limit\":2"), 6);
    step_check(state, "test $(" RUN " --dry-run | grep -c 'auto (up to 2 threads)') -eq 6");
    step_expect(state, "sed -i 's/^threads.*/threads = 1/' e.ini && " RUN, 2, "no longer asks");
}

static void test_more_threads_than_cores_are_never_silent(void **state) {
    scratch_write(
        *state, "e.ini",
        "[instances l]\ndomain = lock\ntarget = 0000\nengines = auto\nthreads = 1 4096\n");
    step_expect(state, RUN, 0, "Warning: [l] asks for 4096 threads");
    assert_int_equal(step_count(state, "\"too_few_cores\""), 1);
}

static void test_each_query_is_an_instance(void **state) {
    scratch_write(*state, "q", "1 2\n3 3\n4 5\n");
    scratch_write(*state, "e.ini",
                  "[instances g]\ndomain = graph\nengines = ring bidir\nkronecker = 5\n"
                  "queries = out/../q\n");
    step_expect(state, "mkdir out && " RUN " --dry-run", 0, "Runs: 6.");
    step_check(state, RUN);
    assert_int_equal(step_count(state, "\"instance\":\"case=2 "), 2);
    step_expect(state, "echo 6 7 >>q && " RUN, 2, "another version of its file");
    step_expect(state, "bfsbench explore graph --kronecker 5 --queries q --case 1 --farthest q", 2,
                "would replace the input 'q'");
}

static void test_resuming_after_a_signal(void **state) {
    const file_path *scratch = *state;
    const file_path records = scratch_path(scratch, "out/runs.jsonl");
    scratch_write(scratch, "e.ini", PUZZLES "repetitions = 30\n");
    const int signals[] = {SIGINT, SIGKILL};
    for (size_t i = 0; i < 2; i++) {
        step_check(state, "rm -rf out");
        const command_spec spec = {.arguments = ARGUMENTS("run", "e.ini", "--out", "out"),
                                   .folder = scratch->text,
                                   .signal = signals[i],
                                   .await_file = records.text};
        command_result result = command_run_with(&spec);
        assert_status(&result, signals[i] == SIGINT ? 1 : 128 + SIGKILL);
        command_release(&result);
        step_expect(state, RUN, 0, "already measured");
        assert_int_equal(step_count(state, ""), 180);
        assert_int_equal(step_count(state, "\"solved\""), 180);
    }
}

static void test_other_conditions_are_never_mixed_in(void **state) {
    static const char *const CHANGES[][2] = {
        {"echo 'time-limit = 31s' >>e.ini", "another time-limit"},
        {"echo 'memory-limit = 1G' >>e.ini", "another memory-limit"},
        {"echo 'max-depth = 9' >>e.ini", "another max-depth"},
        {"echo 'path = yes' >>e.ini", "another setting of path"},
        {"echo 'engines = ring' >>e.ini", "no longer asks"},
        {"sed s/3x3/4x4/ out/experiment.ini >e.ini", "no longer asks"},
        {"sed 's/\"build\":\"/&x/' first >out/runs.jsonl", "another build"},
        {"echo '{\"cpu\":\"Z80\"}' >out/provenance.json", "Z80"},
        {"{ echo damage; cat first; } >out/runs.jsonl", "runs.jsonl:1:"},
    };
    measure_puzzles(state);
    step_check(state, "cp -R out kept");
    for (size_t i = 0; i < sizeof CHANGES / sizeof *CHANGES; i++) {
        step_check(state, "cp kept/* out && cp kept/experiment.ini e.ini");
        step_check(state, CHANGES[i][0]);
        step_expect(state, "cp out/runs.jsonl before && " RUN, 2, CHANGES[i][1]);
        step_expect(state, RUN, 2, "--fresh");
        step_check(state,
                   "cmp before out/runs.jsonl && cmp kept/experiment.ini out/experiment.ini");
    }
}

static void test_stale_results_are_set_aside(void **state) {
    measure_puzzles(state);
    step_check(state, RUN " --fresh-if-stale && test ! -e out.old-1");
    step_expect(state, "echo 'time-limit = 31s' >>e.ini && " RUN " --fresh-if-stale", 0,
                "out.old-1");
    step_expect(state, RUN " --fresh", 0, "out.old-2");
    step_check(state, "cmp first out.old-1/runs.jsonl");
    assert_int_equal(step_count(state, "\"time_limit\":31"), 12);
}

static void test_the_users_files_stay(void **state) {
    measure_puzzles(state);
    step_check(state,
               "mkdir out/figures && cd out && touch notes figures/mine.pdf figures/time.pdf && "
               "echo time.pdf >figures/.written && "
               "bfsbench run experiment.ini --out . --fresh --no-report && "
               "ls notes experiment.ini figures/mine.pdf ../out.old-1/figures/time.pdf && "
               "test ! -e figures/time.pdf");
    step_expect(state, "rm -r out && mkdir out && printf mine >out/runs.jsonl && " RUN " --fresh",
                2, "no bfsbench results");
    step_check(state, "grep mine out/runs.jsonl && test ! -e out.old-2");
}

static void test_files_lie_beside_the_experiment(void **state) {
    step_check(state, "mkdir sub");
    scratch_write(*state, "sub/my boards.txt", "[[4,1,2],[5,0,3]]\n");
    scratch_write(*state, "sub/e.ini",
                  "[instances f]\ndomain = sliding\nengines = ring\nfiles = \"my boards.txt\"\n");
    step_check(state, "bfsbench run sub/e.ini --out out --no-report");
    step_expect(state, "cd sub && bfsbench run e.ini --out ../out --no-report", 0,
                "1 already measured");
    assert_int_equal(step_count(state, "\"distance\":5,"), 1);
    scratch_write(*state, "sub/my boards.txt", "[[1,2,3],[4,0,5]]\n");
    step_expect(state, "bfsbench run sub/e.ini --out out --no-report", 2, "version of its file");
}

static void test_scenarios_lie_beside_the_experiment_too(void **state) {
    step_check(state, "mkdir sub");
    scratch_write(*state, "sub/m.map", "type octile\nheight 1\nwidth 4\nmap\n....\n");
    scratch_write(*state, "sub/m.scen", "version 1\n0\tm.map\t4\t1\t0\t0\t3\t0\t3\n");
    scratch_write(*state, "sub/e.ini",
                  "[instances f]\ndomain = maze\nengines = ring\nfiles = m.map\nscen = m.scen\n");
    step_check(state, "bfsbench run sub/e.ini --out out --no-report");
    step_expect(state, "cd sub && bfsbench run e.ini --out ../out --no-report", 0,
                "1 already measured");
    assert_int_equal(step_count(state, "\"distance\":3,"), 1);
    scratch_write(*state, "sub/m.scen", "version 1\n0\tm.map\t4\t1\t0\t0\t2\t0\t2\n");
    step_expect(state, "bfsbench run sub/e.ini --out out --no-report", 2, "version of its file");
}

static void test_a_folder_takes_one_run_at_a_time(void **state) {
    measure_puzzles(state);
    const int lock = open(scratch_path(*state, "out/.lock").text, O_WRONLY);
    assert_int_equal(fcntl(lock, F_SETLK, &(struct flock){.l_type = F_WRLCK}), 0);
    step_expect(state, RUN " --fresh", 2, "another run");
    close(lock);
    step_check(state, RUN " && cmp first out/runs.jsonl");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(test_one_record_for_each_run),
        IN_SCRATCH(test_a_dry_run_and_a_mistake_measure_nothing),
        IN_SCRATCH(test_limits_are_results),
        IN_SCRATCH(test_only_what_is_missing_runs),
        IN_SCRATCH(test_resuming_after_a_full_disk),
        IN_SCRATCH(test_threads_multiply_the_engines_that_use_them),
        IN_SCRATCH(test_more_threads_than_cores_are_never_silent),
        IN_SCRATCH(test_each_query_is_an_instance),
        IN_SCRATCH(test_resuming_after_a_signal),
        IN_SCRATCH(test_other_conditions_are_never_mixed_in),
        IN_SCRATCH(test_stale_results_are_set_aside),
        IN_SCRATCH(test_the_users_files_stay),
        IN_SCRATCH(test_files_lie_beside_the_experiment),
        IN_SCRATCH(test_scenarios_lie_beside_the_experiment_too),
        IN_SCRATCH(test_a_folder_takes_one_run_at_a_time),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
