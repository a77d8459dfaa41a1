/* What a paper takes from a report: ratios, counts, LaTeX, the methods, and the figures that look
 * at a whole label or into one instance. All numbers are worked out by hand from the fixtures. */
#include "tests/report_fixture.h"

#define SEED(number) "\"seed\":\"" #number "\""

static void in_folder(const file_path *folder, const char *line, int status, const char *message) {
    command_result result = command_run_shell(folder->text, line);
    assert_status(&result, status);
    assert_contains(status == 0 ? result.out : result.err, message);
    command_release(&result);
}

/* ring takes 1, 2, 4 and 8 s. bidir takes 2, 1 and 1 s on a fifth of the nodes, then runs out of
 * time. Its ratios 1/2, 2 and 4 have the geometric mean 1.587. */
static void add_rivals(const file_path *folder) {
    fixture_add(folder, "ring", SEED(1), "\"seconds\":1");
    fixture_add(folder, "ring", SEED(2), "\"seconds\":2");
    fixture_add(folder, "ring", SEED(3), "\"seconds\":4");
    fixture_add(folder, "ring", SEED(4), "\"seconds\":8");
    fixture_add(folder, "bidir", SEED(1), "\"seconds\":2, \"expanded\":2");
    fixture_add(folder, "bidir", SEED(2), "\"seconds\":1, \"expanded\":2");
    fixture_add(folder, "bidir", SEED(3), "\"seconds\":1, \"expanded\":2");
    fixture_add(folder, "bidir", SEED(4), "\"status\":\"timeout\"");
}

static void a_ratio_comes_with_its_pairs_coverage_and_warning(void **state) {
    const file_path *folder = *state;
    add_rivals(folder);
    command_result result = fixture_report(folder, false);
    assert_contains(result.out, "too few instances");
    command_release(&result);
    assert_file_contains(folder, "tables/ratios.csv", "demo,bidir,ring,1.587");
    assert_file_contains(folder, "tables/ratios.csv", ",,,3,3,4,4,");
    assert_file_contains(folder, "tables/ratios.csv", "demo,ring,bidir,0.6299");
    assert_file_contains(folder, "tables/nodes.md", "| 5.00x | 0.32x |");
    assert_file_contains(folder, "tables/macros.tex",
                         "{demo/bidir/ring/speedup}{1.59\\ensuremath{\\times}}");
    assert_file_contains(folder, "tables/macros.tex", "{demo/bidir/answered}{3/4}");
    assert_file_contains(folder, "tables/summary-demo.tex",
                         "\\midrule\nring & 4/4 & 10 & 3.00~s &");
    in_folder(folder, "bfsbench report . --baseline bidir", 0, "speed-up over bidir");
    in_folder(folder, "bfsbench report . --rival bidr", 2, "--rival: no record");
}

static void an_interval_surrounds_its_ratio_either_way_round(void **state) {
    for (int seed = 1; seed <= 8; seed++) {
        char parameters[32];
        char fields[32];
        snprintf(parameters, sizeof parameters, "\"seed\":\"%d\"", seed);
        snprintf(fields, sizeof fields, "\"seconds\":%d", seed);
        fixture_add(*state, "ring", parameters, fields);
        fixture_add(*state, "bidir", parameters, "");
    }
    fixture_report_text(*state);
    assert_file_contains(*state, "tables/ratios.csv", "label,engine,over,speedup,low,high,");
    in_folder(*state,
              "awk -F, 'NR > 1 && $5 < $4 && $4 < $6 { printf $2 \" \" }' tables/ratios.csv", 0,
              "bidir ring ");
}

static void unanswered_instances_count_in_cactus_profile_and_scatter(void **state) {
    const file_path *folder = *state;
    add_rivals(folder);
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/cactus-demo.tsv", "# bidir (3/4)\n1\t1\t");
    assert_file_contains(folder, "figures/cactus-demo.tsv",
                         "\n3\t2\t2\t2\t1\t1\t0\t0\t0\t\n4\tinf\t");
    assert_file_contains(folder, "figures/profile-demo.tsv",
                         "# ring\n1\t0\n1\t25\n1\t50\n2\t75\n4\t100\n10\t100\n");
    assert_file_contains(folder, "figures/profile-demo.tsv", "\n1\t50\n2\t75\n10\t75\n");
    assert_file_contains(folder, "figures/scatter-demo.tsv", "\n1\t2\n2\t1\n4\t1\n8\tinf\n");
}

/* One lock, at distance 3: 1 + 4 + 8 states lie nearer than the goal, and the two sides of bidir
 * finish 1 + 4 each before they meet. */
static void settled_states_do_not_depend_on_the_goal_test(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "", "\"distance\":3, \"states\":20000, \"layers\":[1,4,8]");
    fixture_add(folder, "wave", "", "\"distance\":3, \"states\":25, \"layers\":[1,4,8,12]");
    fixture_add(folder, "bidir", "",
                "\"distance\":3, \"layers\":[1,4], \"backward_layers\":[1,4], \"sides\":\"FB\"");
    fixture_add(folder, "bidir:goal-test=expand", "",
                "\"distance\":3, \"layers\":[1,4], \"backward_layers\":[1,4,8], \"sides\":\"FBB\"");
    fixture_report_text(folder);
    assert_file_contains(folder, "tables/macros.tex", "{demo/ring/settled}{13}");
    assert_file_contains(folder, "tables/macros.tex", "{demo/wave/settled}{13}");
    assert_file_contains(folder, "tables/macros.tex", "{demo/bidir/settled}{10}");
    assert_file_contains(folder, "tables/macros.tex", "{demo/bidir-goal-test-expand/settled}{10}");
    in_folder(folder,
              "cut -f 1,2 figures/frontiers-demo-bidir-goal-test-expand.tsv | paste -s -d ' '", 0,
              "# from the start 0\t1 1\t4 2\t4 3\t4   # from the goal 0\t1 1\t1 2\t4 3\t8");
}

static void a_control_and_threads_are_engines_of_their_own(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "bidir:policy=alternate", "", "\"seconds\":1.1");
    fixture_add(folder, "bidir:control=yes,policy=alternate", "", "\"seconds\":1.0");
    fixture_add(folder, "ring", "", "\"seconds\":3, \"thread_limit\":1");
    fixture_add(folder, "ring", "", "\"seconds\":2, \"thread_limit\":2");
    fixture_report_text(folder);
    assert_file_contains(folder, "tables/noise.md", "| bidir:policy=alternate | 1.10x |");
    assert_file_contains(folder, "tables/ratios.csv", "demo,ring (up to 2 threads),ring,1.5,");
}

static void a_label_stays_text_in_latex(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "[x]", "", "\"label\":\"a_b & 50% <i>华</i> `x` $\\\\input{y}--\"");
    scratch_write(folder, "provenance.json", "{\"cpu\":\"Z_80 #1\"}");
    fixture_report_text(folder);
    assert_file_contains(
        folder, "tables/summary.tex",
        "a\\_b \\& 50\\% \\textless{}i\\textgreater{}华\\textless{}/i\\textgreater{} "
        "\\textasciigrave{}x\\textasciigrave{} \\$\\textbackslash{}input\\{y\\}-{}-");
    assert_file_contains(folder, "tables/summary.tex", "{[U+534E]}");
    assert_file_contains(folder, "tables/summary.tex", "\n{[}x{]} & ");
    assert_file_contains(folder, "tables/methods.tex", "The machine was Z\\_80 \\#1,");
}

/* In the corridor, the goal is four cells to the right of the start, so a one-way search goes as
 * far to the left. */
static void pictures_show_each_search_and_redraw_to_the_same_bytes(void **state) {
    const file_path *folder = *state;
    scratch_write(folder, "row.txt", ".....S...G#\n");
    scratch_write(
        folder, "e.ini",
        "[instances m]\ndomain = maze\nfiles = row.txt\nengines = list ring bidir\npicture = yes\n"
        "[instances p]\ndomain = lock\ndepth = 4 6\nseeds = 1 2\nengines = ring bidir\npath = "
        "yes\n");
    in_folder(folder, "bfsbench run e.ini --out out --width double", 0, "speed-up");
    assert_file_contains(folder, "out/runs.jsonl",
                         "\"picture\":{\"rows\":1,\"columns\":11,\"cells\":\".4fS3pG#\"}");
    assert_file_contains(folder, "out/figures/visits-m.tsv",
                         "# list, ring\n0\t1\t1\t1\t1\t3\t3\t3\t3\t3\t4\n");
    assert_file_contains(folder, "out/figures/visits-m.gnuplot", "width = 7.00");
    assert_file_contains(folder, "out/tables/macros.tex", "{p/ring/parent-bytes}{");
    assert_file_lacks(folder, "out/tables/macros.tex", "{p/ring/parent-bytes}{0~B}");
    in_folder(folder,
              "cp -R out first && sleep 1 && gzip out/runs.jsonl && bfsbench report out --width "
              "double && "
              "gunzip out/runs.jsonl && diff -r first out && cd out/figures && "
              "for kind in visits-m profile-p scatter-p structures-p; do test -s $kind.pdf || exit "
              "1; done",
              0, "");
}

static void a_cut_off_archive_is_an_error(void **state) {
    const file_path *folder = *state;
    add_rivals(folder);
    in_folder(folder,
              "gzip <runs.jsonl | head -c 150 >runs.jsonl.gz && rm runs.jsonl && bfsbench report .",
              2, "cannot read");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(a_ratio_comes_with_its_pairs_coverage_and_warning),
        IN_SCRATCH(an_interval_surrounds_its_ratio_either_way_round),
        IN_SCRATCH(unanswered_instances_count_in_cactus_profile_and_scatter),
        IN_SCRATCH(settled_states_do_not_depend_on_the_goal_test),
        IN_SCRATCH(a_control_and_threads_are_engines_of_their_own),
        IN_SCRATCH(a_label_stays_text_in_latex),
        IN_SCRATCH(pictures_show_each_search_and_redraw_to_the_same_bytes),
        IN_SCRATCH(a_cut_off_archive_is_an_error),
    };
    return cmocka_run_group_tests_name("report for a paper", tests, NULL, NULL);
}
