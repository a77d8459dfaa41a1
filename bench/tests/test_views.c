/* The tables and figures that an author declares. All numbers are worked out from the fixtures. */
#include "tests/report_fixture.h"

#include <stdlib.h>

static void add(const file_path *folder, const char *engine, const char *label, int depth, int seed,
                const char *fields) {
    char parameters[64];
    char all[512];
    snprintf(parameters, sizeof parameters, "\"depth\":\"%d\", \"seed\":\"%d\"", depth, seed);
    snprintf(all, sizeof all, "\"label\":\"%s\", \"distance\":%d, %s", label, depth, fields);
    fixture_add(folder, engine, parameters, all);
}

/* At depth 2 of label b, ring expands 1, 2 and 24: median 2, mean 9, geometric mean 3.63. */
static void add_two_labels(const file_path *folder) {
    add(folder, "ring", "b", 2, 1, "\"expanded\":1, \"seconds\":8, \"mine\":-3");
    add(folder, "ring", "b", 2, 2, "\"expanded\":2, \"seconds\":2, \"mine\":-5");
    add(folder, "ring", "b", 2, 3, "\"expanded\":24, \"seconds\":4, \"mine\":2");
    add(folder, "ring", "b", 10, 1, "\"expanded\":12345, \"mine\":7");
    add(folder, "ring", "a", 2, 1, "\"expanded\":5, \"mine\":0");
    add(folder, "bidir", "b", 2, 1, "\"expanded\":1");
    add(folder, "bidir", "b", 2, 2, "\"expanded\":0");
    add(folder, "bidir", "b", 2, 3, "\"expanded\":3");
    add(folder, "bidir", "b", 10, 1, "\"status\":\"timeout\"");
    add(folder, "bidir", "a", 2, 1, "\"expanded\":4");
}

static void lay_out(const file_path *folder, const char *views, bool with_gnuplot) {
    scratch_write(folder, "experiment.ini", views);
    command_result result = fixture_report(folder, with_gnuplot);
    assert_status(&result, 0);
    command_release(&result);
}

static void assert_file_is(const file_path *folder, const char *name, const char *text) {
    char *found = scratch_read(folder, name);
    assert_string_equal(found, text);
    free(found);
}

static void a_table_has_its_rows_and_engines_in_the_order_asked(void **state) {
    add_two_labels(*state);
    lay_out(*state,
            "[table t]\ninstances = b a\nengines = ring bidir\nnames = BFS \"Bi, BS\"\n"
            "rows = label distance\nvalue = expanded\n"
            "[table Pooled_mean]\nengines = bidir ring\nrows = depth\nvalue = expanded\nsummary = "
            "mean\n"
            "[table g]\ninstances = b\nrows = depth\nvalue = expanded\nsummary = geomean\n"
            "engines = ring bidir\n",
            false);
    assert_file_is(*state, "tables/t.csv",
                   "label,distance,BFS,\"Bi, BS\"\nb,2,2,1\nb,10,12345,\na,2,5,4\n");
    assert_file_is(*state, "tables/Pooled_mean.csv", "depth,bidir,ring\n2,2,8\n10,,12345\n");
    assert_file_contains(*state, "tables/g.md", "| 2 | 3.63 | 0.00 |");
    assert_file_contains(*state, "tables/t.md", "|  | 10 | 12,345 | timeout |");
    assert_file_contains(*state, "tables/t.tex", "\\toprule\nlabel & distance & BFS & Bi, BS \\\\");
    assert_true(fixture_has_file(*state, "tables/summary.csv"));
    assert_file_is(*state, "figures/.written", "");
}

static void one_unanswered_instance_leaves_a_median_but_no_mean(void **state) {
    add_two_labels(*state);
    lay_out(*state,
            "[table median]\ninstances = b\nengines = bidir\nvalue = expanded\n"
            "[table mean]\ninstances = b\nengines = bidir\nvalue = expanded\nsummary = mean\n",
            false);
    assert_file_is(*state, "tables/median.csv", "label,bidir\nb,2\n");
    assert_file_is(*state, "tables/mean.csv", "label,bidir\nb,\n");
    assert_file_contains(*state, "tables/mean.md", "| b | 1/4 timeout |");
}

/* Three bins over 1 to 10 have their edges at 1, 4, 7 and 10. */
static void bins_are_equal_ranges_that_hold_every_instance(void **state) {
    for (int depth = 1; depth <= 10; depth++) {
        char fields[64];
        snprintf(fields, sizeof fields, "\"expanded\":%d, \"share\":0.%d", depth, depth - 1);
        add(*state, "ring", "a", depth, 1, fields);
    }
    lay_out(*state,
            "[table t]\nrows = distance\nbins = 3\nvalue = expanded\nsummary = mean\n"
            "[table real]\nrows = share\nbins = 3\nvalue = expanded\nsummary = mean\n",
            false);
    assert_file_is(*state, "tables/t.csv", "distance,ring\n1..3,2\n4..6,5\n7..10,8.5\n");
    assert_file_is(*state, "tables/real.csv", "share,ring\n0..0.3,2\n0.3..0.6,5\n0.6..0.9,8.5\n");
}

static void an_engines_option_is_an_axis(void **state) {
    fixture_add(*state, "mine:p=0.5", "", "\"seconds\":5");
    fixture_add(*state, "mine:p=0.25", "", "\"seconds\":2");
    fixture_add(*state, "ring", "", "\"seconds\":9");
    fixture_add(*state, "list", "", "\"seconds\":10");
    fixture_add(*state, "ring:hash=fnv1a", "", "\"seconds\":11");
    fixture_add(*state, "wave", "", "\"seconds\":4, \"thread_limit\":1");
    fixture_add(*state, "wave", "", "\"seconds\":3, \"thread_limit\":2");
    lay_out(*state,
            "[table p]\nengines = mine ring\nnames = M R\nrows = p\n"
            "[table hash]\nengines = ring\nrows = hash\n"
            "[table few]\nengines = mine:p=0.5\nrows = p\n"
            "[table cores]\nengines = wave ring\nrows = threads\n"
            "[table unrun]\nengines = ring list\nrows = hash\n"
            "[table apart]\nengines = wave\nnames = W\n",
            false);
    assert_file_is(*state, "tables/p.csv", "p,M,R\n0.25,2,9\n0.5,5,9\n");
    assert_file_is(*state, "tables/hash.csv", "hash,ring\nxxh3,9\nfnv1a,11\n");
    assert_file_is(*state, "tables/unrun.csv", "hash,ring,list\nxxh3,9,10\nfnv1a,11,\n");
    assert_file_is(*state, "tables/few.csv", "p,mine\n0.5,5\n");
    assert_file_is(*state, "tables/cores.csv", "threads,wave,ring\n1,4,9\n2,3,9\n");
    assert_file_is(*state, "tables/apart.csv", "label,W,W (up to 2 threads)\ndemo,4,3\n");
}

static void a_label_that_none_of_the_engines_ran_on_counts_for_nothing(void **state) {
    add(*state, "ring", "a", 2, 1, "\"expanded\":7");
    add(*state, "wave", "b", 2, 1, "\"expanded\":1");
    lay_out(*state, "[table t]\nengines = ring\nrows = depth\nvalue = expanded\n", false);
    assert_file_is(*state, "tables/t.csv", "depth,ring\n2,7\n");
}

static void a_label_that_one_engine_did_not_run_on_leaves_it_no_value(void **state) {
    for (int seed = 1; seed <= 3; seed++) {
        add(*state, "ring", "a", 2, seed, "\"expanded\":7");
        add(*state, "list", "a", 2, seed, "\"expanded\":7");
    }
    add(*state, "ring", "b", 2, 1, "\"expanded\":1");
    lay_out(*state,
            "[table t]\nengines = ring list\nrows = depth\nrow-names = D\nvalue = expanded\n"
            "[figure f]\nrows = label\nx = depth\n",
            false);
    assert_file_contains(*state, "figures/f.gnuplot", "a, list");
    assert_file_lacks(*state, "figures/f.gnuplot", "b, list");
    assert_file_is(*state, "tables/t.csv", "depth,ring,list\n2,7,\n");
    assert_file_contains(*state, "tables/t.md", "| D | ring | list |");
    assert_file_contains(*state, "tables/t.md", "| 2 | 7 | 1/4 not run |");
}

static void a_number_that_some_instances_lack_is_taken_on_the_others(void **state) {
    add(*state, "ring", "a", 2, 1, "\"mine\":2");
    add(*state, "ring", "a", 2, 2, "\"mine\":4");
    add(*state, "ring", "a", 2, 3, "\"mine\":null");
    lay_out(*state, "[table t]\nvalue = mine\nsummary = mean\n", false);
    assert_file_contains(*state, "tables/t.md", "| a | 3, 1/3 not counted |");
}

/* Depths 2 and 10 lie in the first and the last of three bins. */
static void an_empty_bin_keeps_its_place_and_a_timeout_its_distance(void **state) {
    add_two_labels(*state);
    lay_out(*state,
            "[figure bins]\nengines = ring\nbins = 3\n"
            "[figure far]\nkind = scatter\nengines = bidir\nx = distance\ny = expanded\n",
            false);
    assert_file_contains(*state, "figures/bins.gnuplot", "x_name[2] = \"5-7\"");
    assert_file_contains(*state, "figures/bins.gnuplot", "\n3\t1\t1\t1\t");
    assert_file_contains(*state, "figures/far.gnuplot", "\n10\tinf\n");
}

static void every_kind_is_drawn_from_any_number_with_a_tidy_csv(void **state) {
    const file_path *folder = *state;
    add_two_labels(folder);
    lay_out(
        folder,
        "[figure lines]\ninstances = b\nengines = ring\nx = depth\ny = mine\n"
        "[figure bars]\nkind = bars\ny = expanded\nsummary = mean\n"
        "[figure versus]\nkind = scatter\nengines = ring bidir\nnames = BFS Bi\nvalue = expanded\n"
        "[figure both]\nkind = scatter\nengines = ring\nx = mine\ny = expanded\n"
        "[figure timed]\nkind = scatter\nengines = ring\nx = mine\n"
        "[figure cactus]\nkind = cactus\ny = expanded\n"
        "[figure profile]\nkind = profile\nengines = ring bidir\nvalue = expanded\n"
        "[figure heat]\nkind = heatmap\nengines = ring bidir\nvalue = speedup\n",
        true);
    assert_file_is(folder, "figures/lines.csv",
                   "engine,depth,mine,low,high,answered,instances,unanswered\n"
                   "ring,2,-3,-4,-0.5,3,3,\nring,10,7,7,7,1,1,\n");
    assert_file_contains(folder, "figures/lines.gnuplot", "title = \"\"\n");
    assert_file_contains(folder, "figures/lines.gnuplot", "log_values = 0\n");
    assert_file_contains(folder, "figures/bars.csv", "ring,b,3093,3093,3093,4,4,\n");
    assert_file_contains(folder, "figures/versus.gnuplot", "# b\n1\t1\n2\t0\n24\t3\n12345\tinf\n");
    assert_file_contains(folder, "figures/versus.svg", ">Nodes expanded by BFS<");
    assert_file_contains(folder, "figures/both.gnuplot", "-3\t1\n-5\t2\n2\t24\n7\t12345\n");
    assert_file_contains(folder, "figures/timed.svg", ">Time (s)<");
    assert_file_contains(folder, "figures/cactus.svg", ">bidir (4/5)<");
    assert_file_contains(folder, "figures/profile.gnuplot", "# bidir (4/5)\n1\t0\n1\t20\n");
    assert_file_contains(folder, "figures/heat.svg", ">4.0*<");
    command_result again = command_run_shell(
        folder->text,
        "mkdir away && cp figures/*.gnuplot away && cd away && gnuplot *.gnuplot && "
        "for f in *.svg; do cmp $f ../figures/$f || exit 1; done && ls *.p?? | wc -l");
    assert_status(&again, 0);
    assert_string_equal(again.err, "");
    assert_string_equal(again.out, "16\n");
    command_release(&again);
}

static void only_markup_is_markup(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "", "\"label\":\"l_1\"");
    lay_out(folder,
            "[figure on]\nkind = bars\nmarkup = yes\ntitle = A_1 b^{2&c} {d}@e~f \\g `touch ran`\n"
            "[figure off]\nkind = bars\ntitle = \"A_1\" b^{2}, #1 ; a comment\n"
            "[table t]\nmarkup = yes\nnames = x_{<1>}^2\nwidth = single\n",
            true);
    assert_file_contains(folder, "figures/on.svg", ">2&amp;c</tspan>");
    assert_file_contains(folder, "figures/on.svg", " {d}@e~f \\g `touch ran`<");
    assert_file_contains(folder, "figures/on.svg", ">l_1<");
    assert_file_contains(folder, "figures/on.gnuplot", "name[1] = \"{}l\\1341371\"");
    assert_file_contains(folder, "figures/off.svg", ">\"A_1\" b^{2},<");
    assert_false(fixture_has_file(folder, "figures/ran"));
    assert_file_is(folder, "tables/t.csv", "label,x_{<1>}^2\nl_1,1\n");
    assert_file_contains(folder, "tables/t.tex",
                         "x\\textsubscript{\\textless{}1\\textgreater{}}\\textsuperscript{2} \\\\\n"
                         "\\midrule\nl\\_1 &");
    assert_file_contains(folder, "tables/t.tex", "\\resizebox");
    assert_file_contains(folder, "report.html", "x<sub>&#60;1&#62;</sub><sup>2</sup>");
}

static void another_layout_and_all_figures_can_be_asked_for(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "", "");
    lay_out(folder, "[table own]\n", false);
    scratch_write(folder, "other.ini", "[figure time-engines-demo]\nkind = bars\n");
    command_result result =
        command_run_shell(folder->text, "bfsbench report . --layout other.ini --figures all");
    assert_status(&result, 0);
    command_release(&result);
    assert_false(fixture_has_file(folder, "tables/own.csv"));
    assert_true(fixture_has_file(folder, "figures/time-engines-demo.csv"));
    assert_true(fixture_has_file(folder, "figures/time-engines-demo--2.tsv"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_table_has_its_rows_and_engines_in_the_order_asked),
        IN_SCRATCH(one_unanswered_instance_leaves_a_median_but_no_mean),
        IN_SCRATCH(bins_are_equal_ranges_that_hold_every_instance),
        IN_SCRATCH(an_engines_option_is_an_axis),
        IN_SCRATCH(a_label_that_none_of_the_engines_ran_on_counts_for_nothing),
        IN_SCRATCH(a_label_that_one_engine_did_not_run_on_leaves_it_no_value),
        IN_SCRATCH(a_number_that_some_instances_lack_is_taken_on_the_others),
        IN_SCRATCH(an_empty_bin_keeps_its_place_and_a_timeout_its_distance),
        IN_SCRATCH(every_kind_is_drawn_from_any_number_with_a_tidy_csv),
        IN_SCRATCH(only_markup_is_markup),
        IN_SCRATCH(another_layout_and_all_figures_can_be_asked_for),
    };
    return cmocka_run_group_tests_name("views", tests, NULL, NULL);
}
