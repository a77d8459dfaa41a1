/* Klotski and Rush Hour. The classic board's 81 moves and 25,955 states are published, and the
 * 49-move board with its 4,192 states is from Michael Fogleman's Rush Hour database. The small
 * boards can be checked by eye. */
#include "tests/loading.h"

extern const bfs_domain bfs_domain_klotski;
extern const bfs_domain bfs_domain_rushhour;

#define HARD "oooJBBoCCJLoAAIKLoDDIKEEHFFFoMHoGGoM"
#define EASY "ooBoooooBoooAABooooooooooooooooooooo"

static void reads_klotski(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {NULL, NULL, "116"},
        {"metric=move", NULL, "81"},
        {"metric=move", "level\tname\tboard_5rows_x_4cols\n1\tx y\tHAAIHAAIJBBKJNOKP@@[\n", "81"},
        {NULL, "Klotski\nAA..\nAA..\n....\n\n.AA.\n.AA.\n....\n", "2 1"},
        {NULL, "# a comment\nA,A,.,.\n\nA A . .\n\n# . . .\n", "2"},
        {NULL, "metric = move\naa..\naa..\n....\n", "1"},
        {"metric=step", "metric = move\naa..\naa..\n....\n", "2"},
        {"header=yes", "Easy\nAA..\nAA..\n", "1"},
        {"header=no", "Eabc\nAA..\nAA..\n", "1"},
        {"piece=a|to=2,0", "A..\n##.\n...\n", "6"},
        {"metric=move", "piece = A\nto = 2,0\nA..\n##.\n...\n", "1"},
        {"board=.A../AA..|piece=A|to=0,2", NULL, "2"},
        {"board=AAAAA./A...../......|piece=A|to=1,1", NULL, "2"},
        {"board=.A/B#|piece=A|to=1,0", NULL, "-1"},
        {"board=.A/B#|piece=A|to=1,1", NULL, "-1"},
    };
    expect_answers(&bfs_domain_klotski, rows, COUNT_OF(rows));
}

static void reads_rush_hour(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {NULL, "49 " HARD " 4192\n" EASY "\n", "49 2"},
        {"metric=step|board=" EASY, NULL, "7"},
        {NULL, "Level 1\n..b...\n..b...\naab...\n......\n......\n......\n", "2"},
        {NULL, "OOBOOOOOBOOOAABOOOOOOOOOOOXOOOOOOOOO", "-1"},
        {NULL, "ooOoooooOoooAAOooooooooooooooooooooo", "2"},
        {NULL, "ooooooooooooAAoBBooooooooooooooooooo", "-1"},
    };
    expect_answers(&bfs_domain_rushhour, rows, COUNT_OF(rows));
}

static void counts_states(void **state) {
    (void)state;
    trial setup = {.domain = &bfs_domain_klotski, .request = {.mode = BFS_EXPLORE}};
    assert_string_equal(trial_search(setup).answers, "25955");
    setup.options = "board=AB./C.."; /* three of six cells */
    assert_string_equal(trial_search(setup).answers, "20");
    setup.domain = &bfs_domain_rushhour;
    setup.options = "board=" HARD;
    assert_string_equal(trial_search(setup).answers, "4192");
}

static bool note_bound(void *bound, const bfs_instance *instance) {
    *(double *)bound = instance->space->state_bound;
    return true;
}

/* The domino has four places, and the two single cells take two of the four cells left. */
static void bounds_the_states_by_the_arrangements(void **state) {
    (void)state;
    double bound = 0;
    with_sample("klotski", "board=AA./BC. piece=A to=0,1", note_bound, &bound);
    assert_int_equal(bound, 4 * 6);
    with_sample("klotski", "board=AA./BC. piece=B to=0,2", note_bound, &bound);
    assert_int_equal(bound, 4 * 4 * 3);
}

static bool draw_solution(void *out, const bfs_instance *instance) {
    bfs_query query = instance->query;
    query.wants_path = true;
    bfs_result result;
    bfs_search("ring", instance->space, &query, NULL, &result);
    instance->draw(instance, &result, out);
    bfs_result_release(&result);
    return true;
}

/* Z and B are interchangeable, and Z comes to stand after B in reading order. */
static void draws_the_users_letters(void **state) {
    (void)state;
    char drawn[TRIAL_CAPACITY];
    FILE *out = fmemopen(drawn, sizeof drawn, "w");
    assert_non_null(out);
    const bfs_request request = {.size = sizeof request, .accept = draw_solution, .context = out};
    bfs_error error;
    assert_true(bfs_load_sample(&bfs_domain_klotski, "board=AZ#/#.B/#.# piece=A to=1,1 metric=move",
                                1, &request, &error));
    assert_int_equal(fclose(out), 0);
    expect_part(drawn, "Z:DD A:RD\n");
    expect_part(drawn, "  #.B  #AB\n  #Z#  #Z#\n");
}

static void generates_true_depths(void **state) {
    (void)state;
    static const trial_row klotski[] = {{"depth=25|seed=2", NULL, "25"},
                                        {"depth=0", NULL, "0"},
                                        {"size=4x4|metric=move|depth=7", NULL, "7"}};
    static const trial_row rush_hour[] = {{"depth=6|seed=3", NULL, "6"},
                                          {"depth=11|metric=step|walls=1", NULL, "11"}};
    expect_answers(&bfs_domain_klotski, klotski, COUNT_OF(klotski));
    expect_answers(&bfs_domain_rushhour, rush_hour, COUNT_OF(rush_hour));
}

static void refuses_bad_input(void **state) {
    (void)state;
    static const trial_row klotski[] = {
        {NULL, "AA..\nAA.\n", ":2: this row has 3 cells"},
        {NULL, "AA.\nAA..\n....\n", ":2: this row has 4 cells"},
        {NULL, "AA ..\nAA..\n....\n", ":1: 'AA ..' is neither"},
        {NULL, "Easy\nAA..\nAA..\n", "--header yes"},
        {NULL, "HAAIHAAIJBBKJNOKP@@\n", ":1: found 19 cells"},
        {NULL, "HAAIHAAIJBBKJNOKP@@Q\nHAAI@", ":2: the board ends after row 1"},
        {NULL, "BAAB\n.AA.\n", "'B' do not hang together"},
        {NULL, "0AA1\n0AA1\n", "no empty cell"},
        {NULL, "AA.\nAA.\n", "give its goal as --to"},
        {NULL, "AB\n..\n", "no 2x2 piece"},
        {NULL, "AA..\nAA..\nmetric = move\n", ":3: no board follows"},
        {"piece=Z", NULL, "no piece 'Z'"},
        {"to=4,1", NULL, "off the board"},
        {"size=9x9", NULL, "at most 64 cells"},
        {"depth=3", "AA..\nAA..\n", "do not go together"},
    };
    static const trial_row rush_hour[] = {
        {NULL, NULL, "there is no board"},
        {NULL, EASY "o", "found 37 cells"},
        {NULL, "..B...\n..B...\nAAB...\n", ":3: the board ends after row 3"},
        {NULL, "ooBoooooBoooCCBooooooooooooooooooooo", "no red car"},
        {NULL, "ooBoooooBoooAABooooooooooooooooooooC", "'C' is no car"},
        {NULL, "ooAoooooAoooCCAooooooooooooooooooooo", "lay it in a row"},
        {NULL, "..A.....A...XXA.....................", "'X' has no clear meaning"},
        {"pieces=1|depth=2", NULL, "ask for 1 or less"},
    };
    expect_refusals(&bfs_domain_klotski, klotski, COUNT_OF(klotski));
    expect_refusals(&bfs_domain_rushhour, rush_hour, COUNT_OF(rush_hour));
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(reads_klotski),
                                       cmocka_unit_test(reads_rush_hour),
                                       cmocka_unit_test(counts_states),
                                       cmocka_unit_test(bounds_the_states_by_the_arrangements),
                                       cmocka_unit_test(draws_the_users_letters),
                                       cmocka_unit_test(generates_true_depths),
                                       cmocka_unit_test(refuses_bad_input)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
