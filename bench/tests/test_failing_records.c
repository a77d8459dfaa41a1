/* Making and writing a record, with each allocation refused in turn, jansson's too. The line must
 * be the undisturbed one, or the failure must be told. */
#include "record/picture.h"
#include "record/record.h"
#include "tests/failures.h"
#include "tests/loading.h"

#include <stdlib.h>

typedef struct ordeal {
    const bfs_instance *instance;
    bfs_result result;
    char *expected;
} ordeal;

static bool add_picture(const ordeal *test, run_record *record) {
    bfs_query query = test->instance->query;
    picture painted;
    if (!picture_begin(&painted, test->instance, &query)) {
        return false;
    }
    picture_finish(&painted, &test->result, record);
    return true;
}

/* As `run` does: the record goes through JSON, gains fields and is overruled. */
static bool write_changed(const run_record *record, FILE *out) {
    json_t *fields = record_to_json(record);
    run_record *copy = fields != NULL ? record_from_json(fields) : NULL;
    json_decref(fields);
    if (copy == NULL) {
        return false;
    }
    record_update(copy,
                  json_pack("{s{ss} s[s] s{si} s{si} si}", "parameters", "size", "6x7", "command",
                            "sh", "memory", "cache", 1, "new", "part", 2, "more", 3));
    record_overrule(copy, BFS_ERROR, "why");
    const bool is_written = record_write(copy, out);
    record_release(copy);
    return is_written;
}

/* The record's line, to be freed; NULL after a failure. */
static char *make_line(const ordeal *test) {
    char *line = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&line, &length);
    assert_non_null(out);
    run_record *record = record_create(&(bfs_domain){.name = "caf\xe9"}, test->instance,
                                       &test->instance->query, "auto", &test->result);
    const bool is_written = record != NULL && add_picture(test, record) &&
                            record_write(record, out) && write_changed(record, out);
    record_release(record);
    assert_int_equal(fclose(out), 0);
    if (!is_written) {
        free(line);
        return NULL;
    }
    return line;
}

static void attempt(void *context) {
    const ordeal *test = context;
    failures_begin();
    char *line = make_line(test);
    if (!failures_end() || line != NULL) {
        assert_non_null(line);
        assert_string_equal(line, test->expected);
    }
    free(line);
}

static bool endure(void *context, const bfs_instance *instance) {
    (void)context;
    bfs_query query = instance->query;
    query.wants_path = true;
    ordeal test = {instance, checked_search("bidir", instance->space, &query, NULL), NULL};
    test.expected = make_line(&test);
    assert_non_null(test.expected);
    assert_true(failures_try_each(FAIL_MEMORY, attempt, &test) > 0);
    assert_true(failures_try_each(FAIL_MEMORY | FAIL_FOR_GOOD, attempt, &test) > 0);
    free(test.expected);
    bfs_result_release(&test.result);
    return true;
}

static void a_record_is_whole_or_absent(void **state) {
    (void)state;
    with_sample("maze", "size=6x7 density=0", endure, NULL);
}

int main(void) {
    json_set_alloc_funcs(malloc, free); /* from here they are the wrapped ones */
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_record_is_whole_or_absent)};
    return cmocka_run_group_tests_name("failing records", tests, NULL, NULL);
}
