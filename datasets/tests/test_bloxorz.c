/* The rules and file forms of Bloxorz, solved by hand. Along a line the block stands on every
 * third cell, and takes two rolls from one to the next. */
#include "tests/loading.h"

extern const bfs_domain bfs_domain_bloxorz;

static void rolls_the_block(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {NULL, "X..O\n", "2"},
        {NULL, "X.....O\n", "4"},
        {NULL, "X...O\n", "-1"},
        {NULL, "XEEO\n", "2"},
        {NULL, "X..E..O\n", "-1"},
        {NULL, "X.#O\n", "-1"},
        {NULL, "O..XX\n", "-1"},
        {NULL, "O...XX\n", "3"},
        {NULL, "X\nX\nO\n", "1"},
        {NULL, "XX#\nEE#\n..O\n", "3"},
        {NULL, "X.\nX.\n#O\n", "2"},
        {NULL, "x\xe3\x80\x82\xe3\x80\x82o\n", "2"},
        {NULL, "Levels\n1 4\nX..O\n\n1 2\nXO\n1 3\nXXO\n0 0\n", "2 -1 1"},
        {NULL, "1 4\nX..O\n1 3\nOXX", "2 1"},
    };
    expect_answers(&bfs_domain_bloxorz, rows, COUNT_OF(rows));
}

static void refuses_bad_levels(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {NULL, "...O\n", "has no start"},
        {NULL, "X...\n", "has no goal"},
        {NULL, "X.XO\n", "does not fit the block"},
        {NULL, "XXXO\n", "does not fit the block"},
        {NULL, "O.X\nX..\n", ":2: the X in column 0 does not fit"},
        {NULL, "XO\n.O\n", ":2: this is a second goal"},
        {NULL, "2 4\nX..O\n0 0\n", ":1: the header promises 2 rows, but there are 1"},
        {NULL, "1 4\nX..O\n0 0\n1 4\nX..O\n", ":4: the file goes on after the 0 0"},
    };
    expect_refusals(&bfs_domain_bloxorz, rows, COUNT_OF(rows));

    const trial_outcome outcome =
        trial_search((trial){.domain = &bfs_domain_bloxorz, .text = "1 3\nXXO\n1 4\nX..O\n....\n"});
    assert_string_equal(outcome.answers, "1");
    expect_part(outcome.error.message, "goes beyond the rows that line 3 promises");
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(rolls_the_block),
                                       cmocka_unit_test(refuses_bad_levels)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
