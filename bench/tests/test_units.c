/* Durations, sizes and counts, as typed and as shown. */
#include "common/units.h"
#include "tests/command.h"

static void durations_take_every_unit(void **state) {
    (void)state;
    static const struct {
        const char *text;
        double seconds;
    } cases[] = {{"30s", 30},    {"500ms", 0.5}, {"2m", 120}, {"2 min", 120}, {"1H", 3600},
                 {"1.5h", 5400}, {".25", 0.25},  {"7", 7},    {"2d", 172800}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        double seconds = 0;
        bfs_error error;
        assert_true(units_parse_duration(cases[index].text, &seconds, &error));
        assert_true(seconds == cases[index].seconds);
    }
}

static void sizes_are_binary(void **state) {
    (void)state;
    static const struct {
        const char *text;
        uint64_t bytes;
    } cases[] = {{"512M", 536870912}, {"512MiB", 536870912}, {"1.5G", 1610612736},
                 {"64kb", 65536},     {"100", 100},          {"2 T", 2199023255552}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        uint64_t bytes = 0;
        bfs_error error;
        assert_true(units_parse_bytes(cases[index].text, &bytes, &error));
        assert_int_equal(bytes, cases[index].bytes);
    }
}

static void nonsense_is_refused_with_an_example(void **state) {
    (void)state;
    const char *const *texts =
        ARGUMENTS("", "m", ".", "0", "0m", "-1", "nan", "inf", "0x10", "1e3", "1.2.3", "5 parsecs");
    for (; *texts != NULL; texts++) {
        double seconds = 0;
        uint64_t bytes = 0;
        bfs_error error;
        assert_false(units_parse_duration(*texts, &seconds, &error));
        assert_contains(error.message, "30s");
        assert_false(units_parse_bytes(*texts, &bytes, &error));
        assert_contains(error.message, "512M");
        assert_int_equal(error.fault, BFS_FAULT_INPUT);
    }
}

static void numbers_stay_in_range(void **state) {
    (void)state;
    uint64_t number = 0;
    bfs_error error;
    assert_false(units_parse_bytes("99999999T", &number, &error));
    assert_true(units_parse_count("18446744073709551615", 0, UINT64_MAX, &number, &error));
    assert_int_equal(number, UINT64_MAX);
    assert_false(units_parse_count("18446744073709551616", 0, UINT64_MAX, &number, &error));
    assert_false(units_parse_count("-1", 0, UINT64_MAX, &number, &error));
    assert_false(units_parse_count("", 0, 9, &number, &error));
    assert_false(units_parse_count("0", 1, 9, &number, &error));
    assert_false(units_parse_count("10", 1, 9, &number, &error));
}

static void times_round_into_the_next_unit(void **state) {
    (void)state;
    static const struct {
        double seconds;
        const char *text;
    } cases[] = {{0, "0 ns"},           {850e-9, "850 ns"},    {12.34e-6, "12.3 us"},
                 {999.7e-6, "1.00 ms"}, {9.999e-3, "10.0 ms"}, {1.2, "1.20 s"},
                 {59.99, "1 min 00 s"}, {125, "2 min 05 s"},   {3599.8, "1 h 00 min"},
                 {12000, "3 h 20 min"}};
    for (size_t index = 0; index < sizeof cases / sizeof *cases; index++) {
        assert_string_equal(units_format_seconds(cases[index].seconds).text, cases[index].text);
    }
}

static void counts_are_grouped(void **state) {
    (void)state;
    assert_string_equal(units_format_count(0).text, "0");
    assert_string_equal(units_format_count(999).text, "999");
    assert_string_equal(units_format_count(1000).text, "1,000");
    assert_string_equal(units_format_count(UINT64_MAX).text, "18,446,744,073,709,551,615");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(durations_take_every_unit),
        cmocka_unit_test(sizes_are_binary),
        cmocka_unit_test(nonsense_is_refused_with_an_example),
        cmocka_unit_test(numbers_stay_in_range),
        cmocka_unit_test(times_round_into_the_next_unit),
        cmocka_unit_test(counts_are_grouped),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
