/* The rules and file forms of portals, on mazes that were solved by hand. */
#include "tests/loading.h"

extern const bfs_domain bfs_domain_portals;

static void walks_through_portals(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {NULL, "@A#A=\n", "2"},
        {NULL, "1 5\n@a#a=\n", "2"},
        {NULL, "Corn maze\n@ A # A =\n", "2"},
        {NULL, "Maze\n@..=\n", "3"},
        {NULL, "ABBA\n@##=\n", "2"},
        {NULL, "TO=#\n@#TO\n", "2"},
        /* Forced, the walker must step off the far A and on again. */
        {NULL, "@A=#A.\n", "4"},
        {"teleport=optional", "@A=#A.\n", "2"},
        {NULL, "teleport = optional\n@A=#A\n", "2"},
        {NULL, "@A=#A\n", "-1"},
        {NULL, "@AA=\n", "2"},
        {"size=9|density=0|depth=3", NULL, "3"},
    };
    expect_answers(&bfs_domain_portals, rows, COUNT_OF(rows));
}

static void refuses_bad_mazes(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {NULL, "@AA\n.A=\n", ":2: the A in column 1 is a third one"},
        {NULL, "@..\n.B=\n", ":2: the B in column 1 is the only one"},
        {NULL, "@.=\n@..\n", ":2: this is a second start"},
        {NULL, "..=\n", "has no start"},
        {NULL, "@..\n", "has no goal"},
        {NULL, "@.?=\n", "in column 2 is no cell"},
        {"size=3", NULL, "at least 10 cells"},
    };
    expect_refusals(&bfs_domain_portals, rows, COUNT_OF(rows));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(walks_through_portals),
                                       cmocka_unit_test(refuses_bad_mazes)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
