/* Scenarios and the maps that they name. From the top left to the top right, OPEN takes two moves
 * along its row, and WALLED four round its wall. */
#include "tests/command.h"
#include "tests/loading.h"

#include <string.h>
#include <zlib.h>

extern const bfs_domain bfs_domain_maze;

#define HEADER "type octile\nheight 2\nwidth 3\nmap\n"
#define OPEN HEADER "...\n...\n"
#define WALLED HEADER ".@.\n...\n"
#define ON(map) "0\t" map "\t3\t2\t0\t0\t2\t0\t2\n"

/* `map` and `more_options` may be empty. */
static trial_outcome solve(void **state, const char *map, const char *scenarios,
                           const char *more_options) {
    char options[TRIAL_CAPACITY];
    snprintf(options, sizeof options, "scen=%s|%s", scratch_write(*state, "s.scen", scenarios).text,
             more_options);
    const file_path path = scratch_path(*state, map);
    return trial_search((trial){.domain = &bfs_domain_maze,
                                .options = options,
                                .request.file = map[0] != '\0' ? path.text : NULL});
}

static void write_packed(void **state, const char *name, const char *text) {
    gzFile file = gzopen(scratch_path(*state, name).text, "wb");
    assert_int_equal(gzputs(file, text), strlen(text));
    assert_int_equal(gzclose(file), Z_OK);
}

static void loads_the_map_of_each_line(void **state) {
    scratch_write(*state, "open.map", OPEN);
    scratch_write(*state, "walled.map", WALLED);
    static const char lines[] = "version 1\n" ON("open.map") ON("walled.map") ON("open.map");
    trial_outcome outcome = solve(state, "", lines, "");
    assert_string_equal(outcome.answers, "2 4 2");
    assert_string_equal(outcome.remarks, "");
    outcome = solve(state, "", lines, "case=2");
    assert_string_equal(outcome.answers, "4");
    assert_ptr_equal(strstr(outcome.arguments, "--case 2 --scen "), outcome.arguments);
    const trial_outcome given = solve(state, "walled.map", lines, "case=2");
    assert_string_equal(outcome.name, given.name);
}

static void looks_under_the_whole_name_and_then_the_bare_one(void **state) {
    bfs_error error;
    assert_true(file_make_folder(scratch_path(*state, "maps").text, &error));
    scratch_write(*state, "maps/a.map", WALLED);
    scratch_write(*state, "a.map", OPEN);
    scratch_write(*state, "[my] map, 2", WALLED);
    write_packed(state, "packed.map.gz", WALLED);
    const trial_outcome outcome =
        solve(state, "",
              ON("maps/a.map") ON("maps/dao/a.map") ON("maps\\dao\\a.map") ON("maps/packed.map")
                  ON("[my] map, 2") "0,\"a.map\",3,2,0,0,2,0,2\n",
              "");
    assert_string_equal(outcome.answers, "4 2 2 4 4 2");
}

/* Each reading of the map remarks on its title. */
static void reads_a_map_once_for_a_run_and_forgets_its_settings(void **state) {
    scratch_write(*state, "eight.map", "A title\nmoves = 8\n" OPEN);
    scratch_write(*state, "four.map", OPEN);
    const trial_outcome outcome = solve(state, "",
                                        "0 eight.map 3 2 0 0 2 1 0\n0 eight.map 3 2 0 0 1 1 0\n"
                                        "# last\n0 four.map 3 2 0 0 2 1 0\n",
                                        "");
    assert_string_equal(outcome.answers, "2 1 3");
    expect_part(outcome.remarks, "eight.map:1: skipped the title");
    assert_lacks(strstr(outcome.remarks, "A title") + 1, "A title");
    expect_part(outcome.remarks, "s.scen:3: skipped the comment");
}

static void says_which_file_is_at_fault(void **state) {
    scratch_write(*state, "a.map", OPEN);
    scratch_write(*state, "bad.map", HEADER "...\n.x.\n");
    trial_outcome outcome = solve(state, "", ON("a.map") ON("maps/lost.map"), "");
    expect_part(outcome.error.message, "s.scen:2: cannot find");
    expect_part(outcome.error.message, scratch_path(*state, "maps/lost.map").text);
    expect_part(outcome.error.message, scratch_path(*state, "lost.map").text);
    outcome = solve(state, "", "0;a.map;3;2;0;0;2;1;2,41\n", "");
    expect_part(outcome.error.message, "decimal comma");
    outcome = solve(state, "", ON("bad.map"), "");
    expect_part(outcome.error.message, "bad.map:6: ");
    outcome = solve(state, "", ON("a.map") "0 a.map 4 2 0 0 2 0 2\n", "");
    expect_part(outcome.error.message, "s.scen:2: this scenario is for a map 4 wide");
    expect_part(outcome.error.message, "a.map is 3 wide");
    outcome = solve(state, "", "version 1\n", "");
    expect_part(outcome.error.message, "s.scen holds no scenario");
    outcome = solve(state, "", ON("a.map"), "size=4");
    expect_part(outcome.error.message, "do not go together");
    expect_refusal((trial){.domain = &bfs_domain_maze,
                           .options = "scen=s.scen|seed=1",
                           .request.generates = true},
                   "leave out --scen");
}

static void warns_once_of_another_map(void **state) {
    write_packed(state, "a.map.gz", WALLED);
    trial_outcome outcome = solve(state, "a.map.gz", ON("maps/a.map") ON("a.map.gz"), "");
    assert_string_equal(outcome.remarks, "");
    outcome = solve(state, "a.map.gz", ON("a.map") ON("maps/b.map") ON("c.map"), "");
    assert_string_equal(outcome.answers, "4 4 4");
    expect_part(outcome.remarks, "s.scen:2: warning: this scenario names the map b.map, but");
    expect_part(outcome.remarks, "a.map.gz");
    assert_lacks(outcome.remarks, "c.map");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(loads_the_map_of_each_line),
        IN_SCRATCH(looks_under_the_whole_name_and_then_the_bare_one),
        IN_SCRATCH(reads_a_map_once_for_a_run_and_forgets_its_settings),
        IN_SCRATCH(says_which_file_is_at_fault), IN_SCRATCH(warns_once_of_another_map)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
