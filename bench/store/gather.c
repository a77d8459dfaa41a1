/* Reads runs.jsonl and the shards' files, and keeps the fullest copy of each instance. */
#include "store/gather.h"

#include "record/record.h"
#include "store/aside.h"
#include "store/ledger.h"

#include <string.h>
#include <unistd.h>

enum {
    MOST_INSTANCES = 1 << 30
};

/* One file while it is read. */
typedef struct source {
    gathering *found;
    const char *path;
    json_t *header;    /* `found` owns it */
    json_t *instances; /* from an instance's key to an object of its records, by run */
    bool is_fatal;     /* the failure is not mere damage */
} source;

const char *gather_shard_name(const json_t *record) {
    const char *name = record_text(record, "shard");
    return name[0] != '\0' ? name : UNSHARDED_NAME;
}

static bool fail_on_memory(source *file, bfs_error *error) {
    file->is_fatal = true;
    return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
}

static bool accept_record(void *context, json_t *record, bfs_error *error) {
    source *file = context;
    if (!ledger_is_sound(record, error)) {
        const bfs_error cause = *error;
        return bfs_fail(error, cause.fault, "%s: %s", file->path, cause.message);
    }
    json_t *key = ledger_key(record_text(record, "label"), record_text(record, "instance"));
    json_t *run =
        json_sprintf("%lld %lld %s", record_integer(record, "repetition"),
                     record_integer(record, "thread_limit"), record_text(record, "requested"));
    const char *instance = json_string_value(key);
    if (json_object_get(file->instances, instance) == NULL) {
        json_object_set_new(file->instances, instance, json_object());
    }
    const bool is_kept = json_object_set(json_object_get(file->instances, instance),
                                         json_string_value(run), record) == 0;
    json_decref(run);
    json_decref(key);
    return is_kept || fail_on_memory(file, error);
}

static bool accept_header(source *file, json_t *header, bfs_error *error) {
    const json_int_t format = record_integer(header, "shard_format");
    if (format != SHARD_FORMAT) {
        file->is_fatal = format != 0;
        return bfs_fail(error, BFS_FAULT_INPUT, "%s:1: %s", file->path,
                        format == 0 ? "the header is missing"
                                    : "this version cannot read the shard's format; use the "
                                      "bfsbench that wrote it");
    }
    const json_int_t instances = record_integer(header, "instances");
    if (instances < 0 || instances > MOST_INSTANCES) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "%s:1: the header is damaged: no experiment has %lld instances", file->path,
                        instances);
    }
    gathering *found = file->found;
    if (json_object_set(found->headers, gather_shard_name(header), header) != 0) {
        return fail_on_memory(file, error);
    }
    file->header = header;
    if (record_integer(header, "sequence") > record_integer(found->latest, "sequence")) {
        json_decref(found->latest);
        found->latest = json_incref(header);
    }
    return true;
}

static bool accept_line(void *context, json_t *line, bfs_error *error) {
    source *file = context;
    if (file->header == NULL) {
        return accept_header(file, line, error);
    }
    if (json_object_get(line, "finished") == NULL) {
        return accept_record(file, line, error);
    }
    return (json_object_set(line, "signature", json_object_get(file->header, "signature")) == 0 &&
            json_array_append(file->found->marks, line) == 0) ||
           fail_on_memory(file, error);
}

static bool replace_copy(gathering *found, const char *key, json_t *runs) {
    const json_t *rival = json_object_get(found->instances, key);
    bool is_whole = true;
    for (size_t i = 0; is_whole && i < json_array_size(rival); i++) {
        json_t *record = json_array_get(rival, i);
        is_whole = json_object_get(record, "shard") != NULL ||
                   json_array_append(found->replaced, record) == 0;
    }
    found->record_count += json_object_size(runs) - json_array_size(rival);
    json_t *records = json_array();
    const char *run = NULL;
    json_t *record = NULL;
    json_object_foreach(runs, run, record) {
        is_whole = is_whole && json_array_append(records, record) == 0;
    }
    return json_object_set_new(found->instances, key, records) == 0 && is_whole;
}

/* Of two equally full copies the earlier stays, so what was merged once never changes. */
static bool keep_fuller_copies(source *file, bfs_error *error) {
    const char *key = NULL;
    json_t *runs = NULL;
    json_object_foreach(file->instances, key, runs) {
        const json_t *rival = json_object_get(file->found->instances, key);
        if (json_object_size(runs) > json_array_size(rival) &&
            !replace_copy(file->found, key, runs)) {
            return fail_on_memory(file, error);
        }
    }
    return true;
}

static bool read_source(gathering *found, const char *path, bool is_shard, bfs_error *error) {
    source file = {.found = found, .path = path, .instances = json_object(), .is_fatal = !is_shard};
    const bool is_sound =
        record_read_file(path, is_shard ? accept_line : accept_record, &file, NULL, error);
    if (!is_sound && !file.is_fatal) {
        fprintf(stderr, "Warning: %s. The rest of that file counts as not measured.\n",
                error->message);
    }
    const bool is_read = (is_sound || !file.is_fatal) && keep_fuller_copies(&file, error);
    json_decref(file.instances);
    return is_read;
}

static bool read_shard(void *context, const char *path, bfs_error *error) {
    return read_source(context, path, true, error);
}

static bool visit_shards(const char *folder, file_visitor *visit, void *context, bfs_error *error) {
    file_path shards;
    return file_join(&shards, folder, SHARDS_NAME, error) &&
           file_visit(shards.text, SHARD_FILE_PATTERN, visit, context, error);
}

/* The machines that provenance.json describes: those of an earlier merge, or of a plain run. */
static json_t *read_merged_headers(const char *folder) {
    file_path path;
    bfs_error ignored;
    json_t *facts = file_join(&path, folder, PROVENANCE_NAME, &ignored)
                        ? json_load_file(path.text, 0, NULL)
                        : NULL;
    json_t *merged = json_object_get(facts, "shards");
    json_t *headers =
        json_is_object(merged) ? json_incref(merged) : json_pack("{sO*}", UNSHARDED_NAME, facts);
    json_decref(facts);
    return headers;
}

static bool note_presence(void *context, const char *path, bfs_error *error) {
    (void)path;
    (void)error;
    *(bool *)context = true;
    return true;
}

bool gather_is_sharded(const char *folder) {
    json_t *headers = read_merged_headers(folder);
    bool is_sharded =
        json_object_size(headers) > (json_object_get(headers, UNSHARDED_NAME) != NULL);
    json_decref(headers);
    bfs_error ignored;
    visit_shards(folder, note_presence, &is_sharded, &ignored);
    return is_sharded;
}

bool gather_read(gathering *found, const char *folder, bfs_error *error) {
    *found = (gathering){.instances = json_object(),
                         .headers = read_merged_headers(folder),
                         .marks = json_array(),
                         .replaced = json_array()};
    file_path merged;
    return file_join(&merged, folder, RECORDS_NAME, error) &&
           (access(merged.text, F_OK) != 0 || read_source(found, merged.text, false, error)) &&
           visit_shards(folder, read_shard, found, error);
}

void gather_release(gathering *found) {
    json_decref(found->instances);
    json_decref(found->headers);
    json_decref(found->marks);
    json_decref(found->replaced);
    json_decref(found->latest);
    *found = (gathering){0};
}
