/* Views in an experiment that is run: their mistakes come first, and editing them measures nothing.
 */
#include "tests/report_fixture.h"

/* Five lines, so that a view after it begins on line 6. */
#define LOCKS "[instances locks]\ndomain = lock\nengines = ring bidir\nwheels = 2\ntarget = 02 11\n"

static void expect(const file_path *folder, const char *line, int status, const char *message) {
    command_result result = command_run_shell(folder->text, line);
    assert_status(&result, status);
    assert_contains(result.err, message);
    command_release(&result);
}

static void a_mistake_is_named_with_its_line_before_anything_runs(void **state) {
    static const char *const cases[][2] = {
        {"[figur f]\n", "e.ini:6: unknown section [figur f]"},
        {"[table]\n", "e.ini:6: write [table NAME]"},
        {"[figure ../f]\n", "e.ini:6: write [figure NAME]"},
        {"[table summary]\n", "e.ini:6: every report has a table 'summary'"},
        {"[table nodes-locks]\n", "e.ini:6: the report has a table 'nodes-locks'"},
        {"[table t]\n[table T]\n", "e.ini:7: the name 'T' is already used on line 6"},
        {"[table t]\nrow = label\n", "e.ini:7: a table has no key 'row'; did you mean rows?"},
        {"[figure f]\nkind = pie\n", "e.ini:7: kind: 'pie' is none of lines|bars|"},
        {"[table t]\nsummary = average\n", "e.ini:7: summary: 'average' is none of"},
        {"[table t]\nvalue = expanded seconds\n", "e.ini:7: 'value' takes one value"},
        {"[table t]\n\ninstances = lock\n", "e.ini:8: no [instances] section is called 'lock'"},
        {"[table t]\nengines = wave\n", "e.ini:7: these instances are not run by 'wave'"},
        {"[table t]\nnames = A B C\n", "e.ini:7: 3 names for 2 engines (ring, bidir)"},
        {"[table t]\nnames = A A\n", "e.ini:7: 'A' does not tell bidir from the other"},
        {"[table t]\nvalue = expandd\n",
         "e.ini:7: these runs have no option or number 'expandd'; did"},
        {"[table t]\nrows = depth\n", "e.ini:7: these instances have no option 'depth'"},
        {"[table t]\nvalue = label\n", "e.ini:7: 'label' is no number"},
        {"[table t]\nbins = 4\n", "e.ini:7: bins need a number to group"},
        {"[table t]\nrows = distance\nbins = 0\n", "e.ini:8: bins: '0' is not a whole number"},
        {"[figure f]\nkind = cactus\nbins = 2\n", "e.ini:8: bins: this kind of figure shows each"},
        {"[figure f]\nvalue = seconds\ny = expanded\n", "e.ini:8: y: `value` already says"},
        {"[figure f]\nkind = scatter\nengines = ring\n", "e.ini:8: this compares engines"},
        {"[question q]\nengines = ring\n", "e.ini:7: this compares engines"},
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        char text[512];
        snprintf(text, sizeof text, LOCKS "%s", cases[i][0]);
        scratch_write(*state, "e.ini", text);
        expect(*state, "bfsbench run e.ini --out out", 2, cases[i][1]);
        assert_false(fixture_has_file(*state, "out"));
    }
    scratch_write(*state, "e.ini", LOCKS);
    scratch_write(*state, "l.ini", "[table t]\nvalue = nothing\n");
    expect(*state, "bfsbench run e.ini --out out --layout l.ini", 2, "l.ini:2: these runs have no");
    assert_false(fixture_has_file(*state, "out"));
}

/* Two wheels: 02 and 11 both lie two turns from 00. */
static void editing_a_view_measures_nothing(void **state) {
    scratch_write(*state, "e.ini", LOCKS "[table t]\nvalue = seconds\n");
    expect(*state, "bfsbench run e.ini --out out && cp out/runs.jsonl first", 0, "4 solved");
    scratch_write(*state, "e.ini", LOCKS "[table t]\nrows = target\nvalue = distance\n");
    expect(*state, "bfsbench run e.ini --out out && cmp out/runs.jsonl first", 0,
           "[4/4] 4 already measured");
    assert_file_contains(*state, "out/tables/t.csv", "target,ring,bidir\n02,2,2\n11,2,2\n");
}

static void a_programs_own_number_is_known_only_once_it_has_answered(void **state) {
    scratch_write(*state, "mine", "echo '{\"distance\":2, \"reopened\":7}'\n");
    const char *const experiment =
        "[engine mine]\ncommand = sh mine\n[instances locks]\ndomain = lock\ntarget = 02\n"
        "engines = ring mine\n[table t]\nvalue = reopened\n";
    scratch_write(*state, "e.ini", experiment);
    expect(*state, "bfsbench run e.ini --out out", 0, "2 solved");
    assert_file_contains(*state, "out/tables/t.csv", "label,ring,mine\nlocks,,7\n");
    expect(*state, "sed -i s/reopened/reopend/ e.ini && bfsbench report out --layout e.ini", 2,
           "e.ini:8: these runs have no option or number 'reopend'; did you mean reopened?");
}

static void series_follow_the_files_order(void **state) {
    scratch_write(*state, "e.ini",
                  "[instances l]\ndomain = lock\nmode = explore\nwheels = 2\nseeds = 1\n"
                  "dead-fraction = 0.5 0 0.25\nengines = wave ring\n");
    command_result result =
        command_run_shell(((const file_path *)*state)->text,
                          "bfsbench run e.ini --out out >/dev/null && cd out/figures && "
                          "grep -h '^# [dwr]' layers-l.tsv time-dead-fraction-l.tsv");
    assert_string_equal(result.out, "# dead-fraction 0.5\n# dead-fraction 0\n# dead-fraction 0.25\n"
                                    "# wave\n# ring\n");
    command_release(&result);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_mistake_is_named_with_its_line_before_anything_runs),
        IN_SCRATCH(editing_a_view_measures_nothing),
        IN_SCRATCH(a_programs_own_number_is_known_only_once_it_has_answered),
        IN_SCRATCH(series_follow_the_files_order),
    };
    return cmocka_run_group_tests_name("views in a run", tests, NULL, NULL);
}
