/* The rules and file forms of Lianliankan, solved by hand. An answer counts segments. */
#include "tests/loading.h"

extern const bfs_domain bfs_domain_link;

static void joins_tiles(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {"from=0,0|to=0,1", "# a board\n,7,7,0,\n,1,2,3,\n", "1"},
        {"from=0,0|to=0,1", "7 7 0\n", "1"},
        {"from=0,0|to=1,2", "12 0 0\n3 3 12\n", "2"},
        {"from=0,0|to=0,2", "1 2 1\n0 0 0\n", "3"},
        {"from=0,0|to=0,2|max-turns=1", "1 2 1\n0 0 0\n", "-1"},
        {"from=0,0|to=0,2", "1 1 1\n", "-1"},
        {"from=0,0|to=0,2|outside=yes", "[[1,2,1]]", "3"},
        {"from=0,0|to=1,1|outside=yes", "[[1,2],[2,1]]", "-1"},
        {"from=0,0|to=1,1|outside=yes|max-turns=3", "[[1,2],[2,1]]", "4"},
        {"from=0,0|to=0,2", "1 0 2\n", "-1"},
        {"from=0,0|to=0,2", "0 0 0\n", "-1"},
        {"from=0,0|to=0,0", "1 0 1\n", "-1"},
        {"from=0,0|to=1,0|header=yes", "2 2\n5 0\n5 0\n", "1"},
        {"from=0,0|to=1,0|header=no", "2 2\n5 0\n5 0\n", "-1"},
        {NULL, "2 2\n1 0\n0 1\n2\n1 1 2 2\n1 1 1 2\n1 3\n4 0 4\n1\n1 3 1 1\n0 0\n", "2 -1 1"},
    };
    expect_answers(&bfs_domain_link, rows, COUNT_OF(rows));
}

static void refuses_bad_boards(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {"from=0,0|to=0,1", "1,,1,0\n2,,2,0\n", ":1: there is an empty field"},
        {"from=0,0|to=0,1", ",1,1,0\n2,2,0,\n", ":2: there is an empty field"},
        {"from=0,0|to=0,1", "#DIV/0!,1,1\n2,2,0\n", "in column 0 is no cell"},
        {NULL, "1 0 1\n", "there is no pair of tiles"},
        {"from=0,0|to=0,3", "1 0 1\n", "the goal lies outside"},
        {"from=0,0|to=1,0", "2 2\n5 0\n5 0\n", "--header yes or --header no"},
        {"from=0,0|to=0,2", "1 0 1\n0 -1 0\n", "in column 1 is no cell"},
        {"from=0,0|to=0,2", "1 0 4294967297\n", "in column 2 is no cell"},
        {"from=0,0|to=0,2", "1 3\n1 0 1\n0 0 0\n", "goes beyond the rows"},
        {"from=0,0", "1 3\n1 0 1\n1\n1 1 1 3\n", "leave out --from and --to"},
        {NULL, "1 3\n1 0 1\n1\n0 0 0 2\n", "is no query"},
        {NULL, "1 3\n1 0 1\n2\n1 1 1 3\n0 0\n", "is no query"},
        {NULL, "1 3\n1 0 1\n2\n1 1 1 3\n", ":3: this line promises 2 queries"},
    };
    expect_refusals(&bfs_domain_link, rows, COUNT_OF(rows));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(joins_tiles),
                                       cmocka_unit_test(refuses_bad_boards)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
