/* The tables and the figure about threads and `auto`, from records with round numbers. */
#include "tests/report_fixture.h"

static void add(const file_path *folder, const char *engine, unsigned threads, double seconds,
                const char *more) {
    char fields[256];
    snprintf(fields, sizeof fields, "\"thread_limit\":%u, \"threads\":%u, \"seconds\":%g%s",
             threads, threads, seconds, more);
    fixture_add(folder, engine, "", fields);
}

static void speedups_are_over_the_best_engine_on_one_thread(void **state) {
    const file_path *folder = *state;
    add(folder, "ring", 1, 16, "");
    add(folder, "bitset", 1, 4, "");
    add(folder, "auto", 1, 3, "");
    add(folder, "parallel", 16, 1, ", \"too_few_cores\":8");
    add(folder, "parallel", 2, 5, "");
    add(folder, "parallel", 1, 8, "");
    command_result result = fixture_report(folder, true);
    assert_status(&result, 0);
    command_release(&result);
    assert_file_contains(folder, "tables/threads.csv", "demo,,parallel,1,1,8,1,bitset,0.5,");
    assert_file_contains(folder, "tables/threads.csv", "(up to 2 threads),2,2,5,1.6,bitset,0.8,");
    assert_file_contains(folder, "tables/threads.md",
                         "16 threads on 8 cores) | 16 | 1.00 s | 8.00x |");
    assert_file_lacks(folder, "tables/threads.csv", "ring");
    assert_file_contains(folder, "figures/threads-demo.tsv",
                         "# parallel\n1\t0.5\n2\t0.8\n16\t4\n\n\n# ideal\n1\t1\n16\t16\n");
    assert_file_contains(folder, "report.html", "Beyond 8, the threads had to share cores");
    assert_true(fixture_has_file(folder, "figures/threads-demo.png"));
}

static void one_thread_and_no_auto_make_neither_table(void **state) {
    add(*state, "ring", 1, 2, "");
    add(*state, "wave", 1, 1, "");
    fixture_report_text(*state);
    assert_false(fixture_has_file(*state, "tables/threads.csv"));
    assert_false(fixture_has_file(*state, "tables/auto.csv"));
    assert_false(fixture_has_file(*state, "figures/threads-demo.tsv"));
}

static void auto_meets_the_best_engine_with_as_many_threads(void **state) {
    const file_path *folder = *state;
    add(folder, "ring", 1, 6, "");
    add(folder, "wave", 1, 4, "");
    add(folder, "wave:control=yes", 1, 3, "");
    add(folder, "wave", 2, 2, "");
    add(folder, "auto", 1, 6, ", \"engine\":\"ring\"");
    add(folder, "auto", 2, 9, ", \"engine\":\"list\", \"status\":\"memout\"");
    add(folder, "ring", 1, 0.001, ", \"label\":\"quick\"");
    add(folder, "auto", 1, 0.009, ", \"label\":\"quick\"");
    fixture_report_text(folder);
    assert_file_contains(folder, "tables/auto.csv", "demo,,1,ring,6,wave,4,1.5");
    assert_file_contains(folder, "tables/auto.md", "| list | memout | wave (up to 2 threads) |");
    assert_file_lacks(folder, "tables/auto.csv", "quick");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        IN_SCRATCH(speedups_are_over_the_best_engine_on_one_thread),
        IN_SCRATCH(one_thread_and_no_auto_make_neither_table),
        IN_SCRATCH(auto_meets_the_best_engine_with_as_many_threads),
    };
    return cmocka_run_group_tests_name("report threads", tests, NULL, NULL);
}
