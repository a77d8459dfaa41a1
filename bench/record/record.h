/* The result record: one JSON object for one search. bench/records.md lists its fields. */
#ifndef RECORD_RECORD_H
#define RECORD_RECORD_H

#include "bfsbench/bfsbench.h"

#include <jansson.h>

enum {
    RECORD_SCHEMA = 1
};

/* A new record, or NULL if memory runs out. `requested` is the engine as the user wrote it. */
json_t *record_create(const bfs_domain *domain, const bfs_instance *instance,
                      const bfs_query *query, const char *requested, const bfs_result *result);

/* A JSON string for any bytes: one that is not part of valid UTF-8 is spelt \xNN. */
json_t *record_string(const char *text);

/* The names of the moves on the result's path, as a new list; NULL if memory runs out. */
json_t *record_moves(const bfs_space *space, const bfs_result *result);

/* A field's string, or ""; and its whole number, or 0. */
static inline const char *record_text(const json_t *record, const char *key) {
    const char *text = json_string_value(json_object_get(record, key));
    return text != NULL ? text : "";
}

static inline json_int_t record_integer(const json_t *record, const char *key) {
    return json_integer_value(json_object_get(record, key));
}

/* Gives the record a status that is no answer. `reason` may be NULL. False if memory runs out. */
bool record_overrule(json_t *record, bfs_status status, const char *reason);

/* Writes the record as one line and flushes it. */
bool record_write(const json_t *record, FILE *out);

/* Rebuilds what bfs_results_agree reads. The result must be released. */
bool record_to_result(const json_t *record, bfs_result *result, bfs_error *error);

/* Calls `accept` with each record of a JSON Lines file (or .gz), which it borrows, and stops with
 * its error if it returns false. A last line that was torn off is passed over, and `intact_bytes`,
 * if not NULL, receives the length of the file before it. Any other damage, or an unknown schema,
 * is an error that names the line. A caller that asks for `intact_bytes` means to append, so for it
 * a last line counts as torn even if it lacks only its newline. */
bool record_read_file(const char *path,
                      bool (*accept)(void *context, json_t *record, bfs_error *error),
                      void *context, uint64_t *intact_bytes, bfs_error *error);

#endif
