/* Assertions on records and on whole outputs. */
#include "tests/command_records.h"

#include <stdlib.h>
#include <string.h>

json_t *parse_record(const char *text) {
    json_t *record = json_loads(text, JSON_REJECT_DUPLICATES, NULL);
    if (!json_is_object(record) || strcspn(text, "\n") + 1 != strlen(text)) {
        fail_msg("not one record on one line: %s", text);
    }
    return record;
}

json_t *command_record(const char *line, int status) {
    command_result result = command_run_shell(NULL, line);
    assert_status(&result, status);
    json_t *record = parse_record(result.out);
    command_release(&result);
    return record;
}

void assert_fields(const json_t *record, const char *expected) {
    char text[BFS_MESSAGE_CAPACITY];
    (void)snprintf(text, sizeof text, "%s", expected);
    for (char *quote = strchr(text, '\''); quote != NULL; quote = strchr(quote, '\'')) {
        *quote = '"';
    }
    json_t *fields = json_loads(text, 0, NULL);
    assert_true(json_object_size(fields) > 0);
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(fields, key, value) {
        if (!json_equal(value, json_object_get(record, key))) {
            fail_msg("'%s' differs from %s in %s", key, expected, json_dumps(record, 0));
        }
    }
    json_decref(fields);
}

void assert_prints(const char *line, int status, const char *out) {
    command_result result = command_run_shell(NULL, line);
    assert_status(&result, status);
    assert_string_equal(result.out, out);
    command_release(&result);
}
