/* Replaying a path checks its states, not what its moves are called. On these maps the shortest
 * path is the only one, and was worked out by hand. */
#include "tests/command_records.h"

#include <stdio.h>

static void expect_path(const char *domain, const char *map, const char *options,
                        const char *moves) {
    char line[256];
    char fields[64];
    (void)snprintf(line, sizeof line, "printf '%s' | bfsbench solve %s - %s --path --json", map,
                   domain, options);
    (void)snprintf(fields, sizeof fields, "{'path':[%s]}", moves);
    json_t *record = command_record(line, 0);
    assert_fields(record, fields);
    json_decref(record);
}

static void a_maze_has_eight_directions(void **state) {
    (void)state;
    const char *const diagonal = "--moves 8 --cut-corners";
    expect_path("maze", "S..\\n##.\\nG#.\\n...\\n", "", "'R','R','D','D','D','L','L','U'");
    expect_path("maze", "S#G\\n#.#\\n", diagonal, "'DR','UR'");
    expect_path("maze", "G#S\\n#.#\\n", diagonal, "'DL','UL'");
}

static void a_link_names_direction_and_length(void **state) {
    (void)state;
    expect_path("link", "1 0 5\\n5 0 5\\n5 0 1\\n", "--from 0,0 --to 2,2", "'R1','D2','R1'");
    expect_path("link", "1 5 5\\n0 0 0\\n5 5 1\\n", "--from 0,0 --to 2,2", "'D1','R2','D1'");
    expect_path("link", "1 5 5\\n0 0 0\\n5 5 1\\n", "--from 2,2 --to 0,0", "'U1','L2','U1'");
}

static void a_block_rolls_four_ways(void **state) {
    (void)state;
    expect_path("bloxorz", "X...\\n###.\\n###.\\n###O\\n", "", "'R','R','D','D'");
    expect_path("bloxorz", "O...\\n###.\\n###.\\n###X\\n", "", "'U','U','L','L'");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_maze_has_eight_directions),
        cmocka_unit_test(a_link_names_direction_and_length),
        cmocka_unit_test(a_block_rolls_four_ways),
    };
    return cmocka_run_group_tests_name("move names", tests, NULL, NULL);
}
