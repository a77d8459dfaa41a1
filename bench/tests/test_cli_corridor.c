/* What the built-in domains cannot show, on a corridor of 150 cells with one-way moves. */
#include "bfsbench/loader.h"
#include "cli/arguments.h"
#include "tests/command_records.h"

#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static const bfs_word FIRST_CELL = 0;
static const bfs_word LAST_CELL = 149;

/* A faulty corridor loses its moves once its last cell is reached, so no path can be replayed. */
static bool is_faulty;
static bool has_collapsed;

static size_t step(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    (void)space;
    children[0] = *parent + 1;
    const bool can_move = *parent < LAST_CELL && !has_collapsed;
    has_collapsed = has_collapsed || (is_faulty && children[0] == LAST_CELL);
    return can_move ? 1 : 0;
}

static size_t expand(const bfs_space *space, const bfs_word *parents, size_t parent_count,
                     const bfs_children *children) {
    return bfs_expand_each(space, parents, parent_count, children, step);
}

static int name_move(const bfs_space *space, const bfs_word *parent, const bfs_word *child,
                     char *text, size_t capacity) {
    (void)space;
    return snprintf(text, capacity, "%d>%d", (int)*parent, (int)*child);
}

static void draw(const bfs_instance *instance, const bfs_result *result, FILE *out) {
    (void)instance;
    fprintf(out, "a corridor, %s\n", bfs_status_name(result->status));
}

static bool load(bfs_loader *loader) {
    const bfs_space space = {.size = sizeof space,
                             .state_words = 1,
                             .max_degree = 1,
                             .state_bound = (double)LAST_CELL + 1,
                             .expand = expand,
                             .move_name = name_move};
    const bfs_instance instance = {
        .space = &space,
        .query = {.starts = &FIRST_CELL, .start_count = 1, .goals = &LAST_CELL, .goal_count = 1},
        .draw = draw,
        .brief = draw,
    };
    return bfs_offer(loader, &instance);
}

/* Solves with --path, in a child that takes the output and the signals. */
static char *solve_corridor(const file_path *folder, const char *format, int expected) {
    const bfs_domain corridor = {.size = sizeof corridor, .name = "corridor", .load = load};
    bfs_setting settings[] = {{"engine", "list"}, {"path", "yes"}, {format, "yes"}};
    const cli_arguments arguments = {.domain = &corridor, .settings = {settings, 3}};
    assert_int_equal(fflush(stdout), 0);
    const pid_t child = fork();
    if (child == 0) {
        const bool is_caught = freopen(scratch_path(folder, "out").text, "w", stdout) != NULL &&
                               freopen(scratch_path(folder, "err").text, "w", stderr) != NULL;
        _exit(is_caught ? (int)cli_solve.run(&arguments) : -1);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(WIFEXITED(status));
    assert_int_equal(WEXITSTATUS(status), expected);
    return scratch_read(folder, "out");
}

static void a_long_table_loses_its_middle(void **state) {
    is_faulty = false;
    char *text = solve_corridor(*state, "plain", 0);
    assert_contains(text, " 148>149\n");
    assert_contains(text, "  ...  109 more layers");
    assert_contains(text, "\n  148       1     149");
    assert_lacks(text, "\n   75 ");
    free(text);
}

static void a_domain_may_word_its_brief_answer(void **state) {
    is_faulty = false;
    char *text = solve_corridor(*state, "brief", 0);
    assert_string_equal(text, "a corridor, solved\n");
    free(text);
}

static void a_path_that_fails_its_replay_is_an_error(void **state) {
    is_faulty = true;
    char *text = solve_corridor(*state, "json", 1);
    json_t *record = parse_record(text);
    assert_fields(record, "{'status':'error','distance':null}");
    assert_null(json_object_get(record, "path"));
    json_decref(record);
    free(text);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_long_table_loses_its_middle),
        cmocka_unit_test(a_domain_may_word_its_brief_answer),
        cmocka_unit_test(a_path_that_fails_its_replay_is_an_error),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
