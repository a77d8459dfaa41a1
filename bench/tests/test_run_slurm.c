/* `bfsbench run --slurm`, against commands that stand in for Slurm's. */
#include "tests/run_steps.h"

#define SUBMIT "PATH=$PWD/bin:$PATH && bfsbench run e.ini --slurm --out "

/* Job N's arguments go to N.args, its script to N.sh, and a line for each task to the queue. It
 * refuses the job whose number is in the file `refuse`. */
static const char SBATCH[] =
    "#!/bin/sh\n"
    "job=$(($(cat last) + 1)) && echo $job >last && tasks=N/A\n"
    "grep -qsx $job refuse && echo 'sbatch: error: invalid partition' >&2 && exit 1\n"
    "printf '%s\\n' \"$@\" >$job.args\n"
    "for word; do case $word in\n"
    "  --job-name=*) name=${word#*=} ;;\n"
    "  --array=*) tasks=$(for part in $(echo ${word#*=} | tr , ' '); do\n"
    "    seq ${part%-*} ${part#*-}; done) ;;\n"
    "esac; done\n"
    "for task in $tasks; do echo $job $task $name >>queue; done\n"
    "sed \"s|^exec |exec $EMULATOR |\" \"$word\" >$job.sh\n"
    "echo '3 days until maintenance' && echo \"$job;cluster\"\n";

/* Runs a task, or with N/A a plain job, and takes it off the queue. */
static const char WORK[] = "#!/bin/sh\n"
                           "sed -i \"\\|^$1 $2 |d\" queue && script=$PWD/$1.sh && cd / &&\n"
                           "PATH=/nonexistent SLURM_ARRAY_TASK_ID=$2 /bin/sh \"$script\" >&2\n";

static void install_slurm(void **state) {
    step_check(state, "mkdir bin && echo 0 >last && echo '77 1 another job' >queue");
    scratch_write(*state, "bin/sbatch", SBATCH);
    scratch_write(*state, "bin/squeue", "#!/bin/sh\ncat queue\n");
    scratch_write(*state, "bin/scancel", "#!/bin/sh\nsed -i \"/^$1 /d\" queue\n");
    scratch_write(*state, "work", WORK);
    scratch_write(*state, "e.ini", PUZZLES "memory-limit = 1G\n");
    step_check(state, "chmod +x bin/* work");
}

static void test_only_what_is_lost_is_submitted_again(void **state) {
    install_slurm(state);
    step_expect(state, SUBMIT "out --shards 5", 0, "Job 1 measures shards 1-3 of 5");
    step_check(state, "grep -qx -e --dependency=afterany:1 2.args");
    step_expect(state, SUBMIT "out && test $(cat last) -eq 2", 0, "are in the queue");
    step_expect(state, SUBMIT "out --shards 2", 2, "'scancel 1'");
    step_expect(state, SUBMIT "out --fresh", 2, "'scancel 1'");
    step_expect(state, "./work 1 1 && sed -i '/^1 2 /d' queue && " SUBMIT "out", 0,
                "Job 3 measures shards 2 of 5");
    step_check(state, "grep -qx -e --dependency=afterany:1:3 4.args && ! grep '^2 ' queue");
    step_expect(state, "./work 1 3 && sed -i '/^3 2 /d' queue && ./work 4 N/A", 0,
                "in shard 2 of 5");
    step_expect(state, SUBMIT "out && ./work 5 2 && ./work 6 N/A", 0, "shards 2 of 5");
    assert_int_equal(step_count(state, "\"solved\""), 12);
    step_expect(state, SUBMIT "out --no-report && test $(cat last) -eq 6", 0,
                "everything is measured");
}

static void test_jobs_ask_for_what_the_experiment_needs(void **state) {
    install_slurm(state);
    step_check(state, "printf 'engines = auto\\nthreads = doubling\\n' >>e.ini && " SUBMIT
                      "out --cores 6 --baseline auto -- -p short --time=5 --exclusive");
    step_check(
        state,
        "grep -qx -e --cpus-per-task=6 1.args && grep -qx -e '--mem=1[0-9][0-9][0-9]M' 1.args && "
        "grep -qx -e --exclusive 1.args && grep -qx short 2.args && "
        "! grep -e --exclusive 2.args && grep -q -e --baseline=auto 2.sh");
    step_check(state, "./work 1 1 && ./work 2 N/A");
    assert_int_equal(step_count(state, "\"thread_limit\":6"), 2);
    step_check(state, SUBMIT "other -- --mem-per-cpu=2G && ! grep -e --mem= 3.args");
}

static void test_paths_stay_text(void **state) {
    install_slurm(state);
    step_check(state, "odd='a b'\\''c\"%a$(touch hit)`touch hit`;' && mkdir \"$odd\" && "
                      "cp e.ini \"$odd/$odd\" && PATH=$PWD/bin:$PATH && "
                      "bfsbench run \"$odd/$odd\" --slurm --shards 1 --out \"$odd/out\" && "
                      "./work 1 1 && ./work 2 N/A && test -s \"$odd/out/report.html\" && "
                      "grep -q -e '--output=.*\"%%a.*/slurm/shard-%a' 1.args");
    step_expect(state, SUBMIT "'a\\b'", 2, "backslash");
}

static void test_a_change_while_jobs_wait_measures_nothing(void **state) {
    install_slurm(state);
    step_check(state, SUBMIT "out && echo '; a comment' >>e.ini && ./work 1 1");
    step_expect(state, "echo 'repetitions = 3' >>e.ini && ./work 1 2", 2, "changed since this job");
    step_expect(state, SUBMIT "out", 2, "another version of the experiment");
    step_check(state, "test $(ls out/shards | wc -l) -eq 1");
}

static void test_a_job_finds_a_suite_by_its_name(void **state) {
    install_slurm(state);
    step_check(state, "PATH=$PWD/bin:$PATH && bfsbench run smoke --slurm --shards 99 && "
                      "./work 1 1 && grep -q 8-puzzle results/smoke/shards/*");
}

static void test_a_refusal_leaves_no_job(void **state) {
    install_slurm(state);
    step_expect(state, "cp queue before && printf '1\\n3\\n' >refuse && " SUBMIT "out", 1,
                "nothing was submitted");
    step_expect(state, SUBMIT "out", 1, "job 2 is cancelled again");
    step_expect(state, SUBMIT "out --shards 1001", 2, "--shards");
    step_expect(state, SUBMIT "out -- --array=1-9", 2, "cannot be passed on");
    step_expect(state, SUBMIT "out other.ini", 2, "no option for sbatch");
    step_expect(state, SUBMIT "out --dry-run", 0, "Nothing was submitted");
    step_expect(state, "echo 'exit 1' >>bin/squeue && " SUBMIT "out", 1, "squeue failed");
    step_check(state, "cmp before queue");
    step_expect(state, "PATH=/nonexistent && bfsbench run e.ini --slurm", 2, "slurm-client");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(test_only_what_is_lost_is_submitted_again),
        IN_SCRATCH(test_jobs_ask_for_what_the_experiment_needs),
        IN_SCRATCH(test_paths_stay_text),
        IN_SCRATCH(test_a_change_while_jobs_wait_measures_nothing),
        IN_SCRATCH(test_a_job_finds_a_suite_by_its_name),
        IN_SCRATCH(test_a_refusal_leaves_no_job),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
