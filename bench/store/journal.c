/* Names a shard's file, and writes its header, records and marks. */
#include "store/journal.h"

#include "store/gather.h"
#include "store/ledger.h"

#include <inttypes.h>
#include <string.h>
#include <sys/utsname.h>
#include <unistd.h>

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
                                         (json_int_t)part.count, "host", facts_string(host))};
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
    return (log->out != NULL && facts_write(log->header, log->out)) ||
           file_fail_resumably(log->path.text, error);
}

/* The header says where a record was made under the record's own names. */
static const char *origin(const journal *log, const run_record *record, const char *const *member) {
    return facts_text(log->header, record_field_name(record, member));
}

static void note_origin(const journal *log, run_record *record, const char **member) {
    if (*member == NULL) {
        *member = record_copy_text(record, origin(log, record, member));
    }
}

bool journal_append(journal *log, run_record *record, bfs_error *error) {
    note_origin(log, record, &record->shard);
    note_origin(log, record, &record->host);
    note_origin(log, record, &record->cpu);
    if (record->is_incomplete) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    return journal_begin(log, error) &&
           (record_write(record, log->out) || file_fail_resumably(log->path.text, error));
}

bool journal_mark(journal *log, uint64_t number, const record_list *records, bfs_error *error) {
    const run_record *last = records->items[records->count - 1];
    json_t *mark = json_pack("{si sI so sI ss}", "schema", RECORD_SCHEMA, MARK_FIELD,
                             (json_int_t)number, "key", ledger_key(last->label, last->instance),
                             "runs", (json_int_t)records->count, "shard", gather_shard_name(last));
    if (mark == NULL) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    /* NFS tells of a full disk only now. */
    const bool is_written = journal_begin(log, error) &&
                            ((facts_write(mark, log->out) && fsync(fileno(log->out)) == 0) ||
                             file_fail_resumably(log->path.text, error));
    json_decref(mark);
    return is_written;
}

static bool is_from_here(const journal *log, const run_record *record, const char *const *member) {
    return *member != NULL && strcmp(*member, origin(log, record, member)) == 0;
}

bool journal_is_same_machine(const journal *log, const run_record *record) {
    return is_from_here(log, record, &record->host) && is_from_here(log, record, &record->cpu);
}
