/* Writes records whose numbers a test chooses, so that it can work out the report by hand. */
#include "tests/report_fixture.h"

#include "record/facts.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static json_t *parse_members(const char *members) {
    char text[2048];
    snprintf(text, sizeof text, "{%s}", members);
    json_t *object = json_loads(text, 0, NULL);
    assert_non_null(object);
    return object;
}

void fixture_add(const file_path *folder, const char *engine, const char *parameters,
                 const char *fields) {
    json_t *record =
        parse_members("\"schema\":1, \"label\":\"demo\", \"mode\":\"solve\", \"domain\":\"lock\","
                      "\"status\":\"solved\", \"distance\":null, \"expanded\":10, \"generated\":80,"
                      "\"seconds\":1.0, \"peak_bytes\":1024, \"state_bound\":10000.0");
    json_object_set_new(record, "requested", json_string(engine));
    json_object_set_new(record, "instance", json_string(parameters));
    json_object_set_new(record, "parameters", parse_members(parameters));
    json_object_update_new(record, parse_members(fields));
    FILE *out = fopen(scratch_path(folder, "runs.jsonl").text, "a");
    assert_non_null(out);
    assert_true(facts_write(record, out));
    assert_int_equal(fclose(out), 0);
    json_decref(record);
}

command_result fixture_report(const file_path *folder, bool with_gnuplot) {
    const char *inherited = getenv("PATH");
    char *path = strdup(inherited == NULL ? "/usr/bin" : inherited);
    assert_non_null(path);
    setenv("PATH", with_gnuplot ? path : folder->text, 1);
    command_result result = command_run(ARGUMENTS("report", folder->text));
    setenv("PATH", path, 1);
    free(path);
    return result;
}

void fixture_report_text(const file_path *folder) {
    command_result result = fixture_report(folder, false);
    assert_status(&result, 0);
    command_release(&result);
}

void assert_file_contains(const file_path *folder, const char *name, const char *part) {
    char *text = scratch_read(folder, name);
    assert_contains(text, part);
    free(text);
}

void assert_file_lacks(const file_path *folder, const char *name, const char *part) {
    char *text = scratch_read(folder, name);
    assert_lacks(text, part);
    free(text);
}

bool fixture_has_file(const file_path *folder, const char *name) {
    return access(scratch_path(folder, name).text, F_OK) == 0;
}
