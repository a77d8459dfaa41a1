/* What the loader does for every domain: checks, names, cases and memory. */
#include "tests/loading.h"

#include "bfsbench/loader.h"

#include <string.h>

extern const bfs_domain bfs_domain_sliding;

static const char three_cases[] = "[[0,1,2]]\n[[1,0,2]]\n[[1,2,0]]\n";

static trial_outcome run(const char *options, const char *text) {
    return trial_search((trial){.domain = &bfs_domain_sliding, .options = options, .text = text});
}

static void finds_domains_by_name(void **state) {
    (void)state;
    bfs_error error;
    assert_ptr_equal(bfs_domain_find("sliding", &error), &bfs_domain_sliding);
    assert_null(bfs_domain_find("slide", &error));
    expect_part(error.message, "sliding");
}

static void refuses_bad_settings(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {"sise=3x3", NULL, "no option --sise; it takes --size, "},
        {"seed=1|seed=2", NULL, "--seed is given twice"},
        {"seed=-1", NULL, "--seed takes a whole number"},
        {"parity-check=maybe", NULL, "takes yes|no, not 'maybe'"},
        {"unsolvable=1", NULL, "takes no|yes, not '1'"},
        {"depth=3", three_cases, "a file and --depth do not go together"},
        {"case=0", three_cases, "--case takes a whole number from 1"},
        {"case=4", three_cases, "--case goes up to 3"},
    };
    expect_refusals(&bfs_domain_sliding, rows, COUNT_OF(rows));
    expect_refusal((trial){.domain = &bfs_domain_sliding, .request.generates = true},
                   "generate needs a seed");
}

static void names_do_not_depend_on_the_order_typed(void **state) {
    (void)state;
    const trial_outcome outcome = run("depth=3|unsolvable=no|size=2x3", NULL);
    assert_string_equal(outcome.name, "size=2x3 depth=3 seed=1");
    assert_string_equal(outcome.arguments, "--size 2x3 --depth 3 --seed 1");
    assert_string_equal(run("unsolvable=yes|seed=07", NULL).arguments, "--unsolvable --seed 7");
}

static void arguments_are_quoted_for_a_shell(void **state) {
    (void)state;
    const trial_outcome outcome = run("start=start' = 1 2/0 3", NULL);
    assert_string_equal(outcome.name, "start=\"start' = 1 2/0 3\"");
    assert_string_equal(outcome.arguments, "--start 'start'\\'' = 1 2/0 3'");
}

static void a_file_is_named_by_content_and_case(void **state) {
    (void)state;
    const trial_outcome picked = run("case=2", three_cases);
    assert_string_equal(picked.answers, "1");
    expect_part(picked.name, " case=2");
    expect_part(picked.arguments, " --case 2");
    const trial_outcome plain = run(NULL, "1 2\n0 3\n");
    const trial_outcome windows = run(NULL, "1 2\r\n0 3\r\n");
    const trial_outcome other = run(NULL, "1 2\n3 0\n");
    assert_string_equal(strstr(plain.name, "xxh3="), strstr(windows.name, "xxh3="));
    assert_string_not_equal(strstr(plain.name, "xxh3="), strstr(other.name, "xxh3="));
}

static void cases_before_a_bad_one_are_answered(void **state) {
    (void)state;
    static const char *const texts[] = {"[[0,1,2]]\n[[1,0,2]]\n[[1,1,0]]\n",
                                        "[[0,1,2]]\n[[1,0,2]]\n[[1,?,0]]\n",
                                        "size=1x3\n0 1 2\n1 0 2\n1 ? 0\n"};
    for (size_t index = 0; index < COUNT_OF(texts); index++) {
        const trial_outcome outcome = run(NULL, texts[index]);
        assert_false(outcome.is_loaded);
        assert_string_equal(outcome.answers, "2 1");
    }
}

static void a_check_accepts_nothing_but_finds_faults(void **state) {
    (void)state;
    trial setup = {.domain = &bfs_domain_sliding,
                   .options = "size=6x6|depth=500",
                   .request.checks_only = true};
    const trial_outcome outcome = trial_search(setup);
    assert_true(outcome.is_loaded);
    assert_string_equal(outcome.name, "");
    setup.options = "size=6x6|depth=deep";
    expect_refusal(setup, "--depth takes");
}

static void a_cancelled_generation_fails(void **state) {
    (void)state;
    const sig_atomic_t cancel = 1;
    const trial_outcome outcome = trial_search((trial){
        .domain = &bfs_domain_sliding, .options = "size=6x6|depth=500", .request.cancel = &cancel});
    assert_false(outcome.is_loaded);
    assert_int_equal(outcome.error.fault, BFS_FAULT_OTHER);
}

static bool use_memory(bfs_loader *loader) {
    size_t *items = NULL;
    size_t capacity = 0;
    for (size_t count = 0; count < 1000; count++) {
        items = bfs_loader_reserve(loader, items, &capacity, count + 1, sizeof *items);
        items[count] = count;
        const size_t mark = bfs_loader_mark(loader);
        assert_non_null(bfs_loader_allocate(loader, count, 1));
        bfs_loader_free_since(loader, mark);
        assert_int_equal(bfs_loader_mark(loader), mark);
        assert_int_equal(items[count / 2], count / 2);
    }
    double share = 0;
    return bfs_get_real(loader, "share", 0, 1, &share) &&
           bfs_offer(loader, &(bfs_instance){.context = &share});
}

static void serves_a_domain_without_files(void **state) {
    (void)state;
    static const bfs_option options[] = {{"share", "F", ""}, {NULL, NULL, NULL}};
    const bfs_domain bare = {
        .size = sizeof bare, .name = "bare", .options = options, .load = use_memory};
    assert_string_equal(trial_search((trial){.domain = &bare, .skips_search = true}).name,
                        "default");
    static const trial_row rows[] = {{"share=0,5", NULL, "--share takes a number from 0 to 1"},
                                     {"share=0.5", "1", "bare reads no file"}};
    expect_refusals(&bare, rows, COUNT_OF(rows));
    expect_refusal((trial){.domain = &bare, .options = "seed=1", .request.generates = true},
                   "bare has no file form");
}

static bool copy_name(void *context, const bfs_instance *instance) {
    (void)snprintf(context, BFS_MESSAGE_CAPACITY, "%s", instance->name);
    return false;
}

static void a_name_loads_as_a_sample(void **state) {
    (void)state;
    static const char sample[] = "size=2x2 goal=\"0 1 2 3\" unsolvable=yes seed=9";
    char name[BFS_MESSAGE_CAPACITY];
    const bfs_request request = {.size = sizeof request, .accept = copy_name, .context = name};
    bfs_error error;
    assert_true(bfs_load_sample(&bfs_domain_sliding, sample, 5, &request, &error));
    assert_string_equal(name, sample);
    assert_true(bfs_load_sample(&bfs_domain_sliding, "unsolvable size=2x2", 5, &request, &error));
    assert_string_equal(name, "size=2x2 unsolvable=yes seed=5");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(finds_domains_by_name),
        cmocka_unit_test(refuses_bad_settings),
        cmocka_unit_test(names_do_not_depend_on_the_order_typed),
        cmocka_unit_test(arguments_are_quoted_for_a_shell),
        cmocka_unit_test(a_file_is_named_by_content_and_case),
        cmocka_unit_test(cases_before_a_bad_one_are_answered),
        cmocka_unit_test(a_check_accepts_nothing_but_finds_faults),
        cmocka_unit_test(a_cancelled_generation_fails),
        cmocka_unit_test(serves_a_domain_without_files),
        cmocka_unit_test(a_name_loads_as_a_sample),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
