/* Runs the fuzz targets without libFuzzer, so with any compiler. */
#include "tests/replay.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

char *replay(const char *target, bfs_span input) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    assert_non_null(out);
    fuzz_find(target)->read(target, input, out);
    assert_int_equal(fclose(out), 0);
    return text;
}

void replay_rows(const replay_row *rows, size_t count) {
    size_t failures = 0;
    for (const replay_row *row = rows; row < rows + count; row++) {
        char *text = replay(row->target, row->input);
        if (strstr(text, row->expected) == NULL) {
            print_error("%s: \"%s\" is missing from: %s\n", row->target, row->expected, text);
            failures++;
        }
        free(text);
    }
    assert_int_equal(failures, 0);
}

int replay_setup(void **state) {
    return scratch_setup(state) == 0 ? chdir(((const file_path *)*state)->text) : -1;
}
