/* Which figures a report makes, the numbers behind them, and their drawing. */
#include "report/figures/look.h"
#include "tests/report_fixture.h"

#include <sys/stat.h>

static void add_at_depth(const file_path *folder, const char *engine, int depth, int seed,
                         const char *fields) {
    char parameters[64];
    snprintf(parameters, sizeof parameters, "\"depth\":\"%d\", \"seed\":\"%d\"", depth, seed);
    char all[512];
    snprintf(all, sizeof all, "\"distance\":%d, %s", depth, fields);
    fixture_add(folder, engine, parameters, all);
}

static void add_partly_answered_sweep(const file_path *folder) {
    add_at_depth(folder, "list", 0, 1, "\"expanded\":0");
    add_at_depth(folder, "ring", 0, 1, "\"expanded\":0");
    add_at_depth(folder, "list", 4, 1, "\"expanded\":10");
    add_at_depth(folder, "list", 4, 2, "\"expanded\":30");
    add_at_depth(folder, "list", 4, 3, "\"status\":\"timeout\"");
    add_at_depth(folder, "ring", 4, 1, "\"expanded\":10");
    add_at_depth(folder, "ring", 4, 2, "\"expanded\":30");
    add_at_depth(folder, "ring", 4, 3, "\"expanded\":70");
    fixture_add(folder, "list", "\"depth\":\"8\"", "\"status\":\"memout\"");
    fixture_add(folder, "ring", "\"depth\":\"8\"", "\"status\":\"memout\"");
}

static void failures_and_zeros_have_a_place_and_flatter_nobody(void **state) {
    const file_path *folder = *state;
    add_partly_answered_sweep(folder);
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/nodes-depth-demo.tsv",
                         "# list\n"
                         "0\t0\t0\t0\t1\t1\t-0.5\t0\t0\t\n"
                         "4\t30\t20\tinf\t2\t3\t-0.5\t1\t0\ttimeout\n"
                         "8\tinf\tinf\tinf\t0\t1\t0\t2\t-0.5\tmemout\n\n\n"
                         "# ring\n"
                         "0\t0\t0\t0\t1\t1\t0.5\t0\t0\t\n"
                         "4\t30\t20\t50\t3\t3\t0.5\t0\t0\t\n");
    assert_file_contains(folder, "figures/nodes-depth-demo.gnuplot",
                         "has_zero = 1\narray band[2]\n"
                         "band[1] = \"some timeout\"\nband[2] = \"memout\"\n");
}

static void settings_are_never_pooled(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "\"dead\":\"0\", \"depth\":\"2\"", "\"distance\":2, \"seconds\":1");
    fixture_add(folder, "ring", "\"dead\":\"0\", \"depth\":\"3\"", "\"distance\":3, \"seconds\":2");
    fixture_add(folder, "ring", "\"dead\":\"5\", \"depth\":\"2\"", "\"distance\":2, \"seconds\":7");
    fixture_add(folder, "ring", "\"dead\":\"5\", \"depth\":\"3\"", "\"distance\":3, \"seconds\":9");
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/time-depth-demo-dead-0.tsv", "\n2\t1\t1\t1\t1\t1\t");
    assert_file_contains(folder, "figures/time-depth-demo-dead-5.tsv", "\n2\t7\t7\t7\t1\t1\t");
    assert_file_lacks(folder, "figures/.written", "size");
}

static void boards_of_equal_size_stay_apart(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "\"size\":\"2x3\"", "\"state_bound\":360, \"seconds\":1");
    fixture_add(folder, "ring", "\"size\":\"2x6\"", "\"state_bound\":239500800, \"seconds\":5");
    fixture_add(folder, "ring", "\"size\":\"3x4\"", "\"state_bound\":239500800, \"seconds\":9");
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/time-size-demo.tsv", "\n239500800\t5\t5\t5\t1\t1\t");
    assert_file_contains(folder, "figures/time-size-demo.tsv", "\n239500800\t9\t9\t9\t1\t1\t");
    assert_file_contains(folder, "report.html", "From the left: size 2x3, 2x6, 3x4.");
    assert_true(fixture_has_file(folder, "figures/memory-size-demo.tsv"));
}

static void seeds_of_one_size_make_one_point(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "\"size\":\"10\", \"seed\":\"1\"",
                "\"state_bound\":70, \"seconds\":1");
    fixture_add(folder, "ring", "\"size\":\"10\", \"seed\":\"2\"",
                "\"state_bound\":80, \"seconds\":3");
    fixture_add(folder, "ring", "\"size\":\"20\", \"seed\":\"1\"",
                "\"state_bound\":300, \"seconds\":9");
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/time-size-demo.tsv", "\n75\t2\t1.5\t2.5\t2\t2\t");
}

static void add_explorations(const file_path *folder) {
    fixture_add(folder, "list", "\"wheels\":\"1\"",
                "\"mode\":\"explore\", \"status\":\"memout\", \"layers\":[1]");
    fixture_add(folder, "ring", "\"wheels\":\"1\"",
                "\"mode\":\"explore\", \"status\":\"complete\", \"layers\":[1,2]");
    fixture_add(folder, "ring", "\"wheels\":\"2\"",
                "\"mode\":\"explore\", \"status\":\"timeout\", \"layers\":[1,4]");
    fixture_add(folder, "ring", "\"wheels\":\"3\"",
                "\"mode\":\"explore\", \"status\":\"complete\", \"layers\":[]");
}

static void layers_come_from_the_furthest_run_and_show_a_cut(void **state) {
    const file_path *folder = *state;
    add_explorations(folder);
    fixture_report_text(folder);
    const char *data = "figures/layers-demo.tsv";
    assert_file_contains(folder, data, "\n1\t2\t2\t2\t1\t1\t0\t0\t0\t\n\n\n# wheels 2\n");
    assert_file_contains(folder, data, "\n2\tinf\tinf\tinf\t0\t1\t0\t1\t0\ttimeout\n");
    assert_file_contains(folder, data, "# wheels 3\n0\t0\t");
}

static void add_microbenchmarks(const file_path *folder) {
    scratch_write(
        folder, "micro.json",
        "{\"benchmarks\": ["
        "{\"run_name\":\"part/hash/xxh3\", \"items_per_second\":100},"
        "{\"run_name\":\"part/hash/xxh3\", \"items_per_second\":300},"
        "{\"run_name\":\"part/hash/xxh3\", \"items_per_second\":9, \"run_type\":\"aggregate\"},"
        "{\"run_name\":\"engine/lock/ring/real_time\", \"real_time\":250, \"time_unit\":\"ms\"},"
        "{\"run_name\":\"engine/lock/array\", \"error_occurred\":true},"
        "{\"run_name\":\"other\"}]}");
}

static void microbenchmarks_are_medians_of_repetitions(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "", "");
    add_microbenchmarks(folder);
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/microbenchmarks-hash.tsv", "\n0\t200\t150\t250\t2\t2\t");
    assert_file_contains(folder, "figures/microbenchmarks-engines.tsv", "# ring\n0\t0.25\t");
    assert_file_contains(folder, "figures/microbenchmarks-engines.gnuplot",
                         "remark[2] = \"error\"");
}

static void labels_with_one_slug_get_files_of_their_own(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "", "\"label\":\"../A b\"");
    fixture_add(folder, "ring", "", "\"label\":\"a_b\", \"seconds\":7");
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/time-engines-a-b.tsv", "\n0\t1\t");
    assert_file_contains(folder, "figures/time-engines-a-b--2.tsv", "\n0\t7\t");
}

static void every_engine_has_one_look_and_its_own_marker(void **state) {
    (void)state;
    static const char *const engines[] = {
        "list", "ring", "array",  "bitset",   "bidir",    "wave",
        "auto", "mine", "ringer", "ring:a=1", "ring:a=2", "bidir:policy=alternate"};
    memory_pool pool = {0};
    look_book book = {.pool = &pool};
    look first[sizeof engines / sizeof *engines];
    for (size_t i = 0; i < sizeof engines / sizeof *engines; i++) {
        first[i] = look_of_engine(&book, engines[i]);
        for (size_t j = 0; j < i; j++) {
            assert_int_not_equal(first[i].marker, first[j].marker);
            assert_int_equal(look_of_engine(&book, engines[j]).marker, first[j].marker);
        }
    }
    pool_release(&pool);
}

static void coinciding_curves_share_a_line_and_variants_differ_in_colour(void **state) {
    const file_path *folder = *state;
    for (int depth = 1; depth <= 2; depth++) {
        add_at_depth(folder, "list", depth, 1, "\"expanded\":9");
        add_at_depth(folder, "ring", depth, 1, "\"expanded\":9");
        add_at_depth(folder, "bidir", depth, 1, "\"expanded\":3");
        add_at_depth(folder, "bidir:policy=alternate", depth, 1, "\"expanded\":4");
    }
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/nodes-depth-demo.gnuplot", "= \"list = ring\"\n");
    assert_file_contains(folder, "figures/nodes-depth-demo.tsv", "# ring\n1\t9\t");
    command_result colours = command_run_shell(
        folder->text,
        "grep -o '= \"#[0-9A-F]*\"; marker' figures/nodes-depth-demo.gnuplot | sort -u | wc -l");
    assert_string_equal(colours.out, "3\n");
    command_release(&colours);
}

static void a_small_searchs_bars_leave_its_buffers_out(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "",
                "\"states\":10000, \"peak_bytes\":10000, \"memory\":{\"queue\":250, "
                "\"visited\":750, \"parents\":0, \"other\":9000}");
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/structures-demo.tsv",
                         "0\t250\t0.0000\t25.0000\n1\t750\t25.0000\t100.0000\n"
                         "2\t0\t100.0000\t100.0000\n3\t9000\t100.0000\t100.0000\n");
}

static void the_maps_of_a_benchmark_set_are_one_sample(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "\"scen\":\"a\"", "\"state_bound\":100, \"seconds\":1");
    fixture_add(folder, "ring", "\"scen\":\"b\"", "\"state_bound\":9000, \"seconds\":3");
    fixture_report_text(folder);
    assert_file_contains(folder, "figures/time-engines-demo.tsv", "\n0\t2\t1.5\t2.5\t2\t2\t");
    assert_file_lacks(folder, "figures/.written", "size");
}

static void a_file_that_really_has_a_star_in_its_name_makes_no_set(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "\"file\":\"a\"", "\"state_bound\":100");
    fixture_add(folder, "ring", "\"file\":\"b*\"", "\"state_bound\":9000");
    scratch_write(folder, "experiment.ini", "[instances demo]\nfiles = a b*\n");
    fixture_report_text(folder);
    assert_true(fixture_has_file(folder, "figures/time-size-demo.tsv"));
    scratch_write(folder, "experiment.ini", "[instances demo]\nfiles = *\n");
    fixture_report_text(folder);
    assert_false(fixture_has_file(folder, "figures/time-size-demo.tsv"));
}

static void draw(const file_path *folder) {
    command_result result = fixture_report(folder, true);
    assert_status(&result, 0);
    assert_lacks(result.err, "gnuplot");
    command_release(&result);
}

static void every_kind_is_drawn_and_redrawn_by_gnuplot_alone(void **state) {
    const file_path *folder = *state;
    add_partly_answered_sweep(folder);
    add_explorations(folder);
    add_microbenchmarks(folder);
    draw(folder);
    assert_file_contains(folder, "figures/nodes-depth-demo.pdf", "%PDF");
    assert_file_contains(folder, "figures/layers-demo.png", "PNG");
    assert_file_contains(folder, "figures/nodes-depth-demo.svg", ">some timeout<");
    assert_file_contains(folder, "figures/time-wheels-demo.svg", ">memout<");
    assert_file_contains(folder, "report.html", "data:image/svg+xml,%3C?xml");
    assert_file_lacks(folder, "report.html", "Not drawn");
    command_result again = command_run_shell(
        folder->text, "cd figures && mv nodes-depth-demo.svg first && "
                      "gnuplot nodes-depth-demo.gnuplot && cmp first nodes-depth-demo.svg");
    assert_status(&again, 0);
    assert_string_equal(again.err, "");
    command_release(&again);
}

static void a_scatter_plot_has_a_border_only_for_what_lies_there(void **state) {
    const file_path *folder = *state;
    for (int seed = 1; seed <= 4; seed++) {
        add_at_depth(folder, "ring", 3, seed, "\"seconds\":2");
        add_at_depth(folder, "bidir", 3, seed, "\"seconds\":1");
    }
    draw(folder);
    assert_file_lacks(folder, "figures/scatter-demo.svg", "no answer");
    add_at_depth(folder, "bidir", 3, 1, "\"status\":\"timeout\"");
    draw(folder);
    assert_file_contains(folder, "figures/scatter-demo.svg", "no answer");
}

static void text_is_drawn_as_it_is_written(void **state) {
    const file_path *folder = *state;
    const char *label = "\"label\":\"a_b & 50% <i>华容道</i> `echo x` @stem \\\"'\\\\1\\n&#x\"";
    fixture_add(folder, "x^{2} `echo y`", "\"note\":\"`echo z >ran`\\n\\\\\"", label);
    draw(folder);
    const char *svg = "figures/time-engines-a-b-50-i-i-echo-x-stem-1-x.svg";
    assert_file_contains(folder, svg,
                         "a_b &amp; 50% &lt;i>华容道&lt;/i> `echo x` @stem \"'\\1 &amp;");
    assert_file_contains(folder, svg, ">x^{2} `echo y`<");
    assert_false(fixture_has_file(folder, "figures/ran"));
}

static void without_a_working_gnuplot_the_rest_is_written(void **state) {
    const file_path *folder = *state;
    fixture_add(folder, "ring", "", "");
    command_result missing = fixture_report(folder, false);
    assert_status(&missing, 0);
    assert_contains(missing.err, "gnuplot-nox");
    assert_file_contains(folder, "report.html", "Not drawn");
    command_release(&missing);

    file_path broken = scratch_write(folder, "gnuplot", "#!/bin/sh\necho no cairo >&2\nexit 1\n");
    assert_int_equal(chmod(broken.text, 0700), 0);
    command_result failed = fixture_report(folder, false);
    assert_status(&failed, 1);
    assert_contains(failed.err, "(no cairo)");
    assert_contains(failed.out, "ring");
    command_release(&failed);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(failures_and_zeros_have_a_place_and_flatter_nobody),
        IN_SCRATCH(settings_are_never_pooled),
        IN_SCRATCH(boards_of_equal_size_stay_apart),
        IN_SCRATCH(seeds_of_one_size_make_one_point),
        IN_SCRATCH(layers_come_from_the_furthest_run_and_show_a_cut),
        IN_SCRATCH(microbenchmarks_are_medians_of_repetitions),
        IN_SCRATCH(labels_with_one_slug_get_files_of_their_own),
        IN_SCRATCH(every_engine_has_one_look_and_its_own_marker),
        IN_SCRATCH(every_kind_is_drawn_and_redrawn_by_gnuplot_alone),
        IN_SCRATCH(coinciding_curves_share_a_line_and_variants_differ_in_colour),
        IN_SCRATCH(a_small_searchs_bars_leave_its_buffers_out),
        IN_SCRATCH(the_maps_of_a_benchmark_set_are_one_sample),
        IN_SCRATCH(a_file_that_really_has_a_star_in_its_name_makes_no_set),
        IN_SCRATCH(a_scatter_plot_has_a_border_only_for_what_lies_there),
        IN_SCRATCH(text_is_drawn_as_it_is_written),
        IN_SCRATCH(without_a_working_gnuplot_the_rest_is_written),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
