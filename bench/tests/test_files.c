/* Folders, and files that appear whole or not at all. */
#include "tests/command.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

static void assert_holds(const file_path *folder, const char *name, const char *expected) {
    char *text = scratch_read(folder, name);
    assert_string_equal(text, expected);
    free(text);
}

static void paths_get_one_slash_and_are_never_cut(void **state) {
    (void)state;
    file_path path;
    bfs_error error;
    assert_true(file_join(&path, "a/", "b", &error));
    assert_string_equal(path.text, "a/b");
    char name[PATH_MAX] = {0};
    memset(name, 'x', sizeof name - 2);
    assert_false(file_join(&path, "a", name, &error));
}

static void folders_are_made_with_their_parents(void **state) {
    bfs_error error;
    assert_true(file_make_folder(scratch_path(*state, "a//b/c/").text, &error));
    assert_true(file_make_folder(scratch_path(*state, "a/b").text, &error));
    assert_true(file_write(scratch_path(*state, "a/b/c/file").text, "text", 4, &error));
    assert_holds(*state, "a/b/c/file", "text");
    assert_false(file_make_folder(scratch_path(*state, "a/b/c/file/d").text, &error));
    assert_contains(error.message, "a file has that name");
}

static void a_failed_write_keeps_the_old_file(void **state) {
    const file_path path = scratch_write(*state, "kept", "old");
    file_draft draft;
    bfs_error error;
    assert_true(file_begin(&draft, path.text, &error));
    fputs("more than four bytes", draft.stream);

    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    (void)signal(SIGXFSZ, SIG_IGN);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max}), 0);
    const bool is_written = file_commit(&draft, &error);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);

    assert_false(is_written);
    assert_contains(error.message, path.text);
    assert_holds(*state, "kept", "old");
    assert_int_not_equal(access(draft.temporary.text, F_OK), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_get_one_slash_and_are_never_cut),
        cmocka_unit_test(folders_are_made_with_their_parents),
        cmocka_unit_test(a_failed_write_keeps_the_old_file),
    };
    return cmocka_run_group_tests(tests, scratch_setup, scratch_teardown);
}
