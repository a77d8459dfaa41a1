/* Names a shard's file, and writes its header, records and marks. */
#include "store/journal.h"

#include "record/record.h"
#include "store/gather.h"
#include "store/ledger.h"

#include <inttypes.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

static const char *const ORIGIN_FIELDS[] = {"shard", "host", "cpu", NULL};

bool journal_prepare(journal *log, const char *folder, shard part, json_t *facts,
                     bfs_error *error) {
    char name[NAME_MAX];
    snprintf(name, sizeof name, "%" PRIu64 "-of-%" PRIu64 ".%s.jsonl", part.index, part.count,
             file_unique_word().text);
    struct utsname system;
    const char *host = uname(&system) == 0 ? system.nodename : "unknown";
    *log = (journal){.header = json_pack("{si si ss% sI so}", "schema", RECORD_SCHEMA,
                                         "shard_format", SHARD_FORMAT, "shard", name,
                                         strlen(name) - strlen(".jsonl"), "shard_count",
                                         (json_int_t)part.count, "host", record_string(host))};
    if (json_object_update_missing(log->header, facts) != 0) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    return file_join(&log->folder, folder, SHARDS_NAME, error) &&
           file_join(&log->path, log->folder.text, name, error);
}

void journal_close(journal *log) {
    /* Every finished instance was synchronised, and checked, with its mark. */
    if (log->out != NULL) {
        (void)fclose(log->out);
    }
    json_decref(log->header);
}

bool journal_begin(journal *log, bfs_error *error) {
    if (log->out != NULL) {
        return true;
    }
    if (!file_make_folder(log->folder.text, error)) {
        return false;
    }
    log->out = fopen(log->path.text, "wxe");
    return (log->out != NULL && record_write(log->header, log->out)) ||
           file_fail_resumably(log->path.text, error);
}

static bool write_line(journal *log, const json_t *line, bfs_error *error) {
    return journal_begin(log, error) &&
           (record_write(line, log->out) || file_fail_resumably(log->path.text, error));
}

bool journal_append(journal *log, json_t *record, bfs_error *error) {
    for (const char *const *field = ORIGIN_FIELDS; *field != NULL; field++) {
        if (json_object_get(record, *field) == NULL &&
            json_object_set(record, *field, json_object_get(log->header, *field)) != 0) {
            return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
        }
    }
    return write_line(log, record, error);
}

bool journal_mark(journal *log, uint64_t number, const json_t *records, bfs_error *error) {
    const size_t count = json_array_size(records);
    const json_t *last = json_array_get(records, count - 1);
    json_t *mark =
        json_pack("{si sI so sI ss}", "schema", RECORD_SCHEMA, "finished", (json_int_t)number,
                  "key", ledger_key(record_text(last, "label"), record_text(last, "instance")),
                  "runs", (json_int_t)count, "shard", gather_shard_name(last));
    if (mark == NULL) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    /* NFS tells of a full disk only now. */
    const bool is_written =
        write_line(log, mark, error) &&
        (fsync(fileno(log->out)) == 0 || file_fail_resumably(log->path.text, error));
    json_decref(mark);
    return is_written;
}

bool journal_is_same_machine(const journal *log, const json_t *record) {
    return json_equal(json_object_get(record, "host"), json_object_get(log->header, "host")) &&
           json_equal(json_object_get(record, "cpu"), json_object_get(log->header, "cpu"));
}
