/* `--checkpoint` and the files of `disk`, from the command line. The layers of the 8-puzzle are
 * OEIS A089473, and those of the 15-puzzle A089484. */
#include "tests/command_records.h"

#include <stdio.h>
#include <stdlib.h>

#define EIGHT "bfsbench explore sliding --size 3x3 "
#define WHOLE_EIGHT                                                                                \
    "{'status':'complete','states':181440,'expanded':181440,'layers':[1,2,4,8,16,20,39,62,116,"    \
    "152,286,396,748,1024,1893,2512,4485,5638,9529,10878,16993,17110,23952,20224,24047,15578,"     \
    "14560,6274,3910,760,221,2]}"

/* Runs the line in the folder. `text` must be on one of its outputs. */
static void expect(const file_path *folder, const char *line, int status, const char *text) {
    command_result result = command_run_shell(folder->text, line);
    assert_status(&result, status);
    assert_contains(status == 0 ? result.out : result.err, text);
    command_release(&result);
}

static void expect_fields(const file_path *folder, const char *line, const char *fields) {
    command_result result = command_run_shell(folder->text, line);
    assert_status(&result, 0);
    json_t *record = parse_record(result.out);
    assert_fields(record, fields);
    json_decref(record);
    command_release(&result);
}

static void go_deeper_and_back(const file_path *folder, const char *engine) {
    assert_int_equal(setenv("ENGINE", engine, 1), 0);
    expect(folder, EIGHT "--engine $ENGINE --checkpoint \"a 'b'/$ENGINE\" --max-depth 20", 0,
           "limit");
    expect_fields(folder, EIGHT "--checkpoint \"a 'b'/$ENGINE\" --max-depth 3 --json",
                  "{'status':'depth_limit','layers':[1,2,4,8],'states':15,'expanded':7}");
    expect_fields(folder, EIGHT "--checkpoint \"a 'b'/$ENGINE\" --max-depth 21 --json",
                  "{'resumed_at':20}");
    expect_fields(folder, EIGHT "--checkpoint \"a 'b'/$ENGINE\" --json", WHOLE_EIGHT);
    expect_fields(folder, EIGHT "--checkpoint \"a 'b'/$ENGINE\" --json", WHOLE_EIGHT);
    expect(folder, EIGHT "--checkpoint \"a 'b'/$ENGINE\" --farthest - | wc -l", 0, "2\n");
}

static void a_checkpoint_serves_any_depth(void **state) {
    go_deeper_and_back(*state, "wave");
    go_deeper_and_back(*state, "disk");
    /* A corner has two moves, an edge three and the centre four, and each holds 20,160 states. */
    expect_fields(*state, EIGHT "--checkpoint \"a 'b'/disk\" --json", "{'generated':483840}");
}

static void other_searches_are_refused_by_name(void **state) {
    expect(*state, EIGHT "--engine disk --checkpoint c --max-depth 9 && cp -r c before", 0, "");
    const char *const rows[][2] = {
        {"bfsbench explore sliding --size 2x4 --checkpoint c",
         "c/bfsbench.checkpoint belongs to another instance, 'sliding size=3x3'"},
        {"bfsbench explore lock --max-depth 0 --checkpoint c", "belongs to another instance"},
        {EIGHT "--engine wave --checkpoint c", "was saved by --engine disk"},
        {EIGHT "--engine disk:keys=states --checkpoint c", "was saved by --engine disk:keys=auto"},
        {EIGHT "--engine ring --checkpoint c", "ring cannot save a checkpoint; try --engine wave"},
        {EIGHT "--checkpoint c/bfsbench.lock/d", "cannot keep a checkpoint in c/bfsbench.lock/d"},
        {EIGHT "--checkpoint-every 1s", "needs --checkpoint"},
        {"(flock 9 && " EIGHT "--checkpoint c) 9>>c/bfsbench.lock", "another search is using it"},
        {"bfsbench solve lock --target 1234 --checkpoint p && "
         "bfsbench solve lock --target 1234 --checkpoint p --path",
         "was saved without --path"},
        {"bfsbench explore lock --target 1234 --checkpoint p", "was saved by solve"},
    };
    for (size_t index = 0; index < sizeof rows / sizeof *rows; index++) {
        expect(*state, rows[index][0], 2, rows[index][1]);
    }
    expect(*state, "diff -r c before", 0, "");
}

static void damage_is_refused_by_name_and_left_alone(void **state) {
    expect(*state, EIGHT "--engine disk --checkpoint good --max-depth 22", 0, "");
    const char *const rows[][2] = {
        {"printf X | dd of=c/bfsbench.checkpoint bs=1 seek=700 conv=notrunc",
         "c/bfsbench.checkpoint cannot be read: it is damaged"},
        {"truncate -s -1 c/bfsbench.checkpoint", "c/bfsbench.checkpoint cannot be read"},
        {"echo my notes >c/bfsbench.checkpoint", "c/bfsbench.checkpoint cannot be read"},
        {"for f in c/*/*.states; do printf XXXX | dd of=$f bs=1 conv=notrunc "
         "seek=$(($(wc -c <$f) - 9)); done",
         ".states: it is damaged"},
        {"truncate -s 20 c/*/*.states", ".states: it is cut short"},
        {"rm c/*/*.states", ".states: No such file"},
    };
    for (size_t index = 0; index < sizeof rows / sizeof *rows; index++) {
        expect(*state, "rm -rf c before && cp -r good c && touch c/bfsbench-layers/mine", 0, "");
        expect(*state, rows[index][0], 0, "");
        expect(*state, "cp -r c before && " EIGHT "--checkpoint c", 2, rows[index][1]);
        expect(*state, "diff -r c before", 0, "");
    }
}

/* Their blocks are sound, and as long as the right ones. */
static void the_layers_of_another_search_are_refused(void **state) {
    expect(*state,
           "for code in 44 55; do bfsbench explore lock --start $code --engine disk --checkpoint "
           "$code "
           "--max-depth 2; done && cp 44/*/*.states 55/bfsbench-layers",
           0, "");
    expect(*state, "bfsbench explore lock --start 55 --checkpoint 55", 2, ".states: it is damaged");
}

static void only_the_searchs_own_files_are_deleted(void **state) {
    expect(*state,
           "mkdir -p d t c/bfsbench-layers && "
           "touch d/000000.states c/000000.states c/bfsbench-layers/1.states "
           "c/bfsbench-layers/000099.states.bak",
           0, "");
    expect(*state, EIGHT "--engine disk:dir=d --brief", 0, "181440");
    expect(*state, "export TMPDIR=t; " EIGHT "--engine disk --time-limit 1ms", 3, "time limit");
    expect(*state, EIGHT "--engine disk --checkpoint c --brief", 0, "181440");
    expect(*state, EIGHT "--engine disk:dir=d --checkpoint e --max-depth 12 && ls d/*/", 0,
           ".states");
    expect(*state, EIGHT "--engine disk:dir=t/typo --checkpoint e", 2,
           "give --engine the disk:dir=");
    expect_fields(*state, EIGHT "--engine disk:dir=d --checkpoint e --json --threads 2",
                  WHOLE_EIGHT);
    expect_fields(*state, EIGHT "--checkpoint e --json --threads 1",
                  "{'threads':2,'resumed_at':31}");
    expect(*state, "find c d t ! -type d | LC_ALL=C sort | tr '\\n' ' '; ls d t", 0,
           "c/000000.states c/bfsbench-layers/000099.states.bak c/bfsbench-layers/1.states "
           "c/bfsbench.checkpoint c/bfsbench.lock "
           "d/000000.states d:\n000000.states\n\nt:\n");
}

/* That layer has a file of its own, and no earlier save has named it. */
static void disk_keeps_the_layer_before_the_frontier(void **state) {
    expect(*state,
           "bfsbench explore sliding --size 4x4 --engine disk --checkpoint c --max-depth 17 "
           "--checkpoint-every 1h",
           0, "");
    expect(*state, "bfsbench explore sliding --size 4x4 --checkpoint c --max-depth 18 --json", 0,
           ",119000,231844,447342]");
}

/* The shell counts the limit in blocks of 512 bytes. */
static void a_write_that_fails_leaves_a_checkpoint_that_works(void **state) {
    expect(*state, "ulimit -f 40; " EIGHT "--engine disk --checkpoint d --brief", 1,
           "File too large\nbfsbench: the same command goes on from the last layer that was saved "
           "in d");
    expect_fields(*state, EIGHT "--engine disk --checkpoint d --json", WHOLE_EIGHT);
    expect(*state, EIGHT "--engine wave --checkpoint w --max-depth 2", 0, "");
    expect(*state, "ulimit -f 1; " EIGHT "--checkpoint w --brief", 1,
           "cannot save w/bfsbench.checkpoint");
    expect_fields(*state, EIGHT "--checkpoint w --max-depth 3 --json", "{'resumed_at':2}");
    expect_fields(*state, EIGHT "--checkpoint w --json", WHOLE_EIGHT);
}

static void each_case_has_its_own_checkpoint(void **state) {
    scratch_write(*state, "two", "1 2 3 4 5 6 0 7 8\n8 6 7 2 5 4 3 0 1\n");
    for (int time = 0; time < 2; time++) {
        expect(*state, "bfsbench solve sliding two --checkpoint c --path --brief", 0, "2\n31\n");
    }
    expect(*state, "ls c/case-2", 0, "bfsbench.checkpoint");
}

static void auto_points_to_disk_and_takes_it_when_given_a_folder(void **state) {
    expect(*state, "bfsbench explore sliding --size 4x4 --memory-limit 2M", 3, "--engine disk");
    expect_fields(*state,
                  "bfsbench explore sliding --size 4x4 --memory-limit 2M --max-depth 16 "
                  "--checkpoint c --json",
                  "{'engine':'disk','layers':[1,2,4,10,24,54,107,212,446,946,1948,3938,7808,15544,"
                  "30821,60842,119000]}");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_checkpoint_serves_any_depth),
        IN_SCRATCH(other_searches_are_refused_by_name),
        IN_SCRATCH(damage_is_refused_by_name_and_left_alone),
        IN_SCRATCH(the_layers_of_another_search_are_refused),
        IN_SCRATCH(only_the_searchs_own_files_are_deleted),
        IN_SCRATCH(disk_keeps_the_layer_before_the_frontier),
        IN_SCRATCH(a_write_that_fails_leaves_a_checkpoint_that_works),
        IN_SCRATCH(each_case_has_its_own_checkpoint),
        IN_SCRATCH(auto_points_to_disk_and_takes_it_when_given_a_folder),
    };
    return cmocka_run_group_tests_name("checkpoint commands", tests, NULL, NULL);
}
