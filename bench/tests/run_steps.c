/* Runs a step, and counts the records that it left. */
#include "tests/run_steps.h"

#include <jansson.h>
#include <stdlib.h>
#include <string.h>

void step_expect(void **state, const char *line, int status, const char *message) {
    const file_path *scratch = *state;
    command_result result = command_run_shell(scratch->text, line);
    assert_status(&result, status);
    assert_contains(result.err, message);
    command_release(&result);
}

void step_check(void **state, const char *line) {
    step_expect(state, line, 0, "");
}

int step_count(void **state, const char *part) {
    char *text = scratch_read(*state, "out/runs.jsonl");
    char *rest = text;
    int found = 0;
    for (char *line = strsep(&rest, "\n"); rest != NULL; line = strsep(&rest, "\n")) {
        json_t *record = json_loads(line, 0, NULL);
        assert_non_null(record);
        json_decref(record);
        found += strstr(line, part) != NULL;
    }
    free(text);
    return found;
}
