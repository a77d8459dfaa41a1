/* `bfsbench run --shard`: dividing, losing and merging the parts of an experiment. */
#include "tests/run_steps.h"

#include "store/lock.h"

#define RUN "bfsbench run e.ini --out out --no-report"
#define SHARD "bfsbench run e.ini --out out --shard "

/* Without gnuplot, which is slow. The summary goes to standard error. */
#define REPORT "(PATH=/nonexistent && bfsbench report out) >&2"

/* Who ran what, without the measurements. */
#define RUNS_OF(folder)                                                                            \
    "sed 's/.*\\(\"instance\":\"[^\"]*\"\\).*\\(\"requested\":\"[^\"]*\"\\).*"                     \
    "\\(\"repetition\":[0-9]*\\).*/\\1\\2\\3/' " folder "/runs.jsonl | sort"

static void expect_whole(void **state, int records) {
    step_check(state, REPORT " && ! grep 'class=\"warning' out/report.html");
    assert_int_equal(step_count(state, ""), records);
}

static void measure_shards(void **state) {
    scratch_write(*state, "e.ini", PUZZLES);
    step_check(state, SHARD "1/3 && " SHARD "2/3 && " SHARD "3/3");
}

static void test_shards_at_once_make_the_runs_of_a_plain_run(void **state) {
    scratch_write(*state, "boards", "1 2 3 4 5 6 7 0 8\n1 2 3 4 5 6 0 7 8\n1 2 3 4 0 6 7 5 8\n");
    scratch_write(*state, "e.ini", PUZZLES "[instances f]\ndomain = sliding\nfiles = boards\n");
    step_check(state, "for i in 1 2 3 4 5 6 7; do " SHARD "$i/7 || touch failed & done; wait; "
                      "test ! -e failed && test ! -e out/report.html && test ! -e out/runs.jsonl");
    expect_whole(state, 24);
    step_check(state, "bfsbench run e.ini --out plain --no-report && " RUNS_OF(
                          "plain") " >one && " RUNS_OF("out") " | uniq | cmp - one");
    assert_int_equal(step_count(state, "\"shard\":\"4-of-7."), 4);
    assert_int_equal(step_count(state, "\"host\":\""), 24);
    step_check(state, "test $(" SHARD "2/7 --dry-run | grep -c seed=2) -eq 4");
    step_expect(state, SHARD "2/7 --dry-run", 0, "Runs: 4.");
}

static void test_a_missing_shard_is_named_and_run_again(void **state) {
    measure_shards(state);
    step_expect(state, "rm out/shards/2-of-3.* && " REPORT, 0,
                "incomplete: 1 of 3 instances are not finished, in shard 2 of 3");
    step_check(state, "grep -q 'class=\"warning\">These results are incomplete' out/report.html && "
                      "grep -q incomplete out/tables/methods.*");
    step_check(state, "bfsbench compare out out | grep -q incomplete");
    step_expect(state, SHARD "2/2", 0, "4 solved");
    expect_whole(state, 12);
    step_expect(state, "ls out/shards >before && " SHARD "1/2 && ls out/shards | cmp - before", 0,
                "8 already measured");
}

static void test_a_shard_cut_off_at_any_line_is_finished(void **state) {
    measure_shards(state);
    step_check(state, "mv out kept");
    for (int lines = 0; lines < 6; lines++) {
        char line[256];
        snprintf(line, sizeof line,
                 "rm -rf out && cp -R kept out && f=$(echo out/shards/2-*) && "
                 "{ head -n %d kept/shards/2-*; printf '{\"sch'; } >$f && " RUN,
                 lines);
        step_check(state, line);
        expect_whole(state, 12);
    }
    step_expect(state,
                "rm -r out && cp -R kept out && sed -i '3s/.*/damage/' out/shards/1-* && " RUN, 0,
                "counts as not measured");
    expect_whole(state, 12);
}

static void test_an_instance_is_never_split_between_hosts(void **state) {
    measure_shards(state);
    step_expect(state,
                "sed -i '4,$d' out/shards/[12]-* && "
                "sed -i 's/\"host\":\"[^\"]*/\"host\":\"elsewhere/' out/shards/1-* && " SHARD "1/3",
                0, "4 solved");
    step_expect(state, SHARD "2/3", 0, "2 solved, 2 already measured");
    expect_whole(state, 12);
    assert_int_equal(step_count(state, "elsewhere"), 0);
}

static void test_copied_folders_merge_without_duplicates(void **state) {
    scratch_write(*state, "e.ini", PUZZLES);
    step_check(state, SHARD "1/2 && mv out a && " SHARD "2/2 && mv out b && " SHARD "1/3 && "
                            "cp -R a/. b/. out");
    expect_whole(state, 12);
    step_check(state, "cp out/runs.jsonl first && rm -r out/shards && " RUN
                      " && cmp first out/runs.jsonl");
    expect_whole(state, 12);
}

static void test_unlike_shards_are_never_silent(void **state) {
    measure_shards(state);
    step_check(state, "cp -R out kept");
    step_expect(state, "sed -i 's/\"cpu\":\"[^\"]*/\"cpu\":\"<Z80>/' out/shards/2-* && " REPORT, 0,
                "different hardware");
    step_check(state, "grep -q ';Z80' out/report.html && ! grep '<Z80' out/report.html && " RUN);
    step_expect(
        state,
        "rm -r out && cp -R kept out && sed -i 's/\"build\":\"/&x/' out/shards/2-* && " REPORT, 0,
        "different builds");
    step_expect(state, SHARD "1/3", 2, "another build");
    step_expect(state,
                "rm -r out && echo 'time-limit = 31s' >>e.ini && " SHARD "2/3 && "
                "cp kept/shards/[13]-* out/shards && " REPORT,
                0, "different versions of the experiment");
    step_expect(state, SHARD "1/3", 2, "another time-limit");
    step_expect(state, RUN " --fresh && ls out.old-1/shards/3-* && test ! -e out/shards", 0,
                "12 solved");
    step_expect(state, "sed -i 's/\"shard_format\":1/&0/' kept/shards/1-* && bfsbench report kept",
                2, "use the bfsbench that wrote it");
}

static void test_a_sharded_experiment_can_grow(void **state) {
    measure_shards(state);
    step_check(state, "echo '; a comment' >>e.ini && " SHARD "1/3");
    expect_whole(state, 12);
    step_expect(state, "sed -i 's/1\\.\\.3/0..3/' e.ini && " SHARD "2/2 && " REPORT, 0,
                "2 of 4 instances are not finished, in shard 1 of 2");
    step_expect(state, SHARD "1/2", 0, "4 solved, 4 already measured");
    expect_whole(state, 16);
}

static void test_shards_go_on_from_a_plain_run(void **state) {
    scratch_write(*state, "e.ini", PUZZLES);
    step_expect(state, RUN " && sed -i '7,$d' out/runs.jsonl && " SHARD "1/1", 0,
                "8 solved, 4 already measured");
    expect_whole(state, 12);
    step_check(state, "test $(cat out/shards/replaced.* | wc -l) -eq 2");
}

static void test_an_instance_named_twice_is_not_missed(void **state) {
    scratch_write(*state, "board", "1 2 3 4 5 6 7 0 8\n");
    scratch_write(*state, "e.ini",
                  "[instances f]\ndomain = sliding\nengines = ring\nfiles = board ./board\n");
    step_check(state, SHARD "1/2 && " SHARD "2/2");
    expect_whole(state, 1);
}

static void test_a_shard_checks_answers(void **state) {
    scratch_write(*state, "e.ini",
                  PUZZLES "engines = ring liar\n[engine liar]\ncommand = echo 4\n");
    step_expect(state, SHARD "2/3", 1, "FAILED [p]");
    step_expect(state, SHARD "2/3", 1, "FAILED [p]");
}

static void test_only_different_shards_share_a_folder(void **state) {
    scratch_write(*state, "e.ini", PUZZLES);
    bfs_error error;
    FILE *lock = lock_open(scratch_path(*state, "out").text, &error);
    assert_true(lock_take(lock, lock_of_shard((shard){1, 3}), "out", &error));
    step_expect(state, SHARD "1/3", 2, "another run");
    step_expect(state, RUN, 2, "another run");
    step_expect(state, SHARD "2/3 && " REPORT, 0, "in shards 1,3 of 3");
    assert_int_equal(fclose(lock), 0);
}

static void test_mistakes_make_no_folder(void **state) {
    scratch_write(*state, "e.ini", PUZZLES);
    step_check(state, "for part in 0/4 5/4 1/0 2 1/ /2 a/b 1/2/3 -1/2 1/10001 ''; do " SHARD
                      "\"$part\" 2>err; test $? -eq 2 && grep -q 'write I/N' err || exit 1; done");
    step_expect(state, SHARD "1/2 --fresh", 2, "cannot start afresh");
    step_expect(state, RUN " --shards 2", 2, "goes with --slurm");
    step_expect(state, RUN " other.ini", 2, "unexpected argument 'other.ini'");
    step_check(state, "test ! -e out");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(test_shards_at_once_make_the_runs_of_a_plain_run),
        IN_SCRATCH(test_a_missing_shard_is_named_and_run_again),
        IN_SCRATCH(test_a_shard_cut_off_at_any_line_is_finished),
        IN_SCRATCH(test_an_instance_is_never_split_between_hosts),
        IN_SCRATCH(test_copied_folders_merge_without_duplicates),
        IN_SCRATCH(test_unlike_shards_are_never_silent),
        IN_SCRATCH(test_a_sharded_experiment_can_grow),
        IN_SCRATCH(test_shards_go_on_from_a_plain_run),
        IN_SCRATCH(test_an_instance_named_twice_is_not_missed),
        IN_SCRATCH(test_a_shard_checks_answers),
        IN_SCRATCH(test_only_different_shards_share_a_folder),
        IN_SCRATCH(test_mistakes_make_no_folder),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
