/* The tree's file forms and generator. The first two answers are those of LeetCode 111, less one,
 * since a distance counts edges. */
#include "tests/loading.h"

extern const bfs_domain bfs_domain_tree;

static void reads_every_form(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {NULL, "[3,9,20,null,null,15,7]\n[2,null,3,null,4,null,5,null,6]\n[]\n[0]", "1 4 -1 0"},
        {NULL, "Example 1:\nInput: root = [1,2]\nOutput: 2\nExample 2:\nroot = [1]\n", "1 0"},
        {NULL, "My trees\n[\n-5,\n-5,\n#,\n-5\n]\n", "2"},
        {NULL, "1 None 2 NULL null null null\n1;2;3;4\n[null]", "1 1 -1"},
        {"root=-9223372036854775808,null,9223372036854775807", NULL, "1"},
        {"nodes=1000|shape=chain", NULL, "999"},
        {"nodes=1023|shape=balanced", NULL, "9"},
    };
    expect_answers(&bfs_domain_tree, rows, COUNT_OF(rows));
}

static void refuses_bad_input(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {NULL, NULL, "there is no tree"},
        {NULL, "[1,null,2,null,null,3]", ":1: '3' would be the child of a null"},
        {NULL, "[null,1]", "child of a null"},
        {NULL, "[1]\n[1,2,\n3", ":2: this list is never closed"},
        {NULL, "[1,2\n[1]", ":2: '[' is out of place"},
        {NULL, "1,2]", "']' is out of place"},
        {NULL, "[1] 2", "follows the closing bracket"},
        {NULL, "[1,,2]", "empty entry"},
        {NULL, "[a,b,c]\n[1]", ":1: 'a' is no entry"},
        {NULL, "[9223372036854775808]", "is no entry"},
        {NULL, "1\n2\n3\n", "put [ and ]"},
        {"nodes=5", "[1]", "do not go together"},
    };
    expect_refusals(&bfs_domain_tree, rows, COUNT_OF(rows));
}

static void writes_and_draws(void **state) {
    (void)state;
    const trial_outcome outcome =
        trial_search((trial){.domain = &bfs_domain_tree, .text = "3 9 20 null null 15 7 null"});
    assert_string_equal(outcome.written, "[3,9,20,null,null,15,7]\n");
    expect_part(outcome.drawn, "  3\n    L 9\n    R 20\n      L 15\n      R 7\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(reads_every_form),
                                       cmocka_unit_test(refuses_bad_input),
                                       cmocka_unit_test(writes_and_draws)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
