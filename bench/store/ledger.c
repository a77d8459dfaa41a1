/* Sorts stored records by instance, and refuses those that another experiment or build made. */
#include "store/ledger.h"

#include "common/stamp.h"
#include "plugin/plugins.h"
#include "record/record.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* The conditions that a record must share with the experiment, and what the user calls them. */
static const struct {
    const char *field;
    const char *name;
} CONDITIONS[] = {
    {"domain", "domain"},
    {"domain_hash", "build of its domain's plug-in"},
    {"mode", "mode"},
    {"time_limit", "time-limit"},
    {"memory_limit", "memory-limit"},
    {"max_depth", "max-depth"},
    {"keeps_path", "setting of path"},
    {"keeps_picture", "setting of picture"},
    {"file_hash", "version of its file"},
};

typedef struct ledger_reader {
    ledger *book;
    const experiment *plan;
    json_t *points; /* from a point's key to its conditions */
} ledger_reader;

static json_t *integer_if(bool is_set, uint64_t value) {
    return is_set ? json_integer((json_int_t)value) : NULL;
}

json_t *ledger_conditions(const sweep *section, size_t point, bfs_error *error) {
    fingerprint hash;
    if (!sweep_hash_file(section, point, &hash, error)) {
        return NULL;
    }
    const protocol *rules = &section->protocol;
    json_t *conditions =
        json_pack("{ss ss ss* so ss sf so* so* ss* ss so* so*}", "label", section->label, "domain",
                  section->domain->name, "domain_hash", plugin_hash(plugin_of(section->domain)),
                  "parameters", sweep_parameters(section, point), "mode", protocol_mode_name(rules),
                  "time_limit", rules->time_limit, "memory_limit",
                  integer_if(rules->memory_limit != 0, rules->memory_limit), "max_depth",
                  integer_if(rules->has_max_depth, rules->max_depth), "file_hash",
                  hash.text[0] != '\0' ? hash.text : NULL, "build", stamp_build, "keeps_path",
                  rules->wants_path ? json_true() : NULL, "keeps_picture",
                  rules->wants_picture ? json_true() : NULL);
    if (conditions == NULL) {
        bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    return conditions;
}

/* New text that is the same for a record and for the conditions of its point. */
static char *point_key(const json_t *record) {
    json_t *pair =
        json_pack("[sO?]", record_text(record, "label"), json_object_get(record, "parameters"));
    char *key = json_dumps(pair, JSON_COMPACT | JSON_SORT_KEYS);
    json_decref(pair);
    return key;
}

static bool add_point(json_t *points, const sweep *section, size_t point, bfs_error *error) {
    json_t *conditions = ledger_conditions(section, point, error);
    if (conditions == NULL) {
        return false;
    }
    char *key = point_key(conditions);
    const bool added = json_object_set_new(points, key, conditions) == 0;
    free(key);
    return added || bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
}

static bool list_points(const experiment *plan, json_t *points, bfs_error *error) {
    for (size_t i = 0; i < plan->sweep_count; i++) {
        for (size_t point = 0; point < plan->sweeps[i].point_count; point++) {
            if (!add_point(points, &plan->sweeps[i], point, error)) {
                return false;
            }
        }
    }
    return true;
}

/* Finds who made the record, if the experiment still asks for it. */
static bool is_asked_for(const experiment *plan, const json_t *record, entrant *runner) {
    const sweep *section = plan->sweeps;
    while (strcmp(section->label, record_text(record, "label")) != 0) {
        section++;
    }
    const json_int_t repetition = record_integer(record, "repetition");
    const size_t count = protocol_entrant_count(&section->protocol);
    for (size_t i = 0; i < count; i++) {
        *runner = protocol_entrant(&section->protocol, i);
        if (protocol_is_by(runner, record)) {
            return repetition >= 1 && (uint64_t)repetition <= section->protocol.repetitions;
        }
    }
    return false;
}

static bool share(const json_t *first, const json_t *second, const char *field) {
    const json_t *ours = json_object_get(first, field);
    const json_t *theirs = json_object_get(second, field);
    return ours == theirs || json_equal(ours, theirs);
}

static bool check_entrant(const entrant *runner, const json_t *record, bfs_error *error) {
    const plugin *source = plugin_of_engine(runner->engine);
    if (source != NULL && strcmp(record_text(record, "engine_hash"), plugin_hash(source)) != 0) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "%s was measured with another build of its plug-in, %s", runner->engine,
                        source->path);
    }
    return (share(record, runner->program, "command") &&
            share(record, runner->program, "program_hash")) ||
           bfs_fail(error, BFS_FAULT_INPUT,
                    "the command or the files of the engine %s have changed", runner->engine);
}

/* `conditions` are those of the record's point, or NULL if the experiment has no such point. */
static bool check_fit(const experiment *plan, const json_t *record, const json_t *conditions,
                      bfs_error *error) {
    const char *label = record_text(record, "label");
    if (strcmp(record_text(record, "build"), stamp_build) != 0) {
        return bfs_fail(error, BFS_FAULT_INPUT, "it was measured by another build of bfsbench");
    }
    entrant runner;
    if (conditions == NULL || !is_asked_for(plan, record, &runner)) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "the experiment no longer asks for this run of %s on [%s] %s%s",
                        record_text(record, "requested"), label, record_text(record, "instance"),
                        conditions != NULL && experiment_follows_cores(plan)
                            ? " (its threads follow this machine's cores, unless --cores is given)"
                            : "");
    }
    for (size_t i = 0; i < sizeof CONDITIONS / sizeof *CONDITIONS; i++) {
        if (!share(record, conditions, CONDITIONS[i].field)) {
            return bfs_fail(error, BFS_FAULT_INPUT, "[%s] was measured with another %s", label,
                            CONDITIONS[i].name);
        }
    }
    return check_entrant(&runner, record, error);
}

json_t *ledger_key(const char *label, const char *instance) {
    json_t *name = record_string(instance);
    json_t *key = name == NULL ? NULL : json_sprintf("%s\n%s", label, json_string_value(name));
    json_decref(name);
    return key;
}

/* The iterator of an instance's entry, which is made if need be; NULL if memory runs out. */
static void *find_entry(ledger *book, const char *label, const char *instance) {
    json_t *key = ledger_key(label, instance);
    const char *text = json_string_value(key);
    if (json_object_get(book->instances, text) == NULL) {
        json_object_set_new(book->instances, text, json_array());
    }
    void *entry = json_object_iter_at(book->instances, text);
    json_decref(key);
    return entry;
}

bool ledger_is_sound(const json_t *record, bfs_error *error) {
    bfs_result result;
    const bool is_sound = record_to_result(record, &result, error);
    bfs_result_release(&result);
    return is_sound;
}

static bool accept_record(void *context, json_t *record, bfs_error *error) {
    const ledger_reader *reader = context;
    ledger *book = reader->book;
    if (!ledger_is_sound(record, error)) {
        return false;
    }
    char *key = point_key(record);
    if (key == NULL) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    book->is_stale = !check_fit(reader->plan, record, json_object_get(reader->points, key), error);
    free(key);
    if (book->is_stale) {
        return false;
    }
    book->record_count++;
    void *entry = find_entry(book, record_text(record, "label"), record_text(record, "instance"));
    return json_array_append(json_object_iter_value(entry), record) == 0 ||
           bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
}

bool ledger_read(ledger *book, const char *path, const experiment *plan, bfs_error *error) {
    *book = (ledger){.instances = json_object(), .taken = json_object()};
    if (access(path, F_OK) != 0) {
        return true;
    }
    ledger_reader reader = {.book = book, .plan = plan, .points = json_object()};
    const bool is_read = list_points(plan, reader.points, error) &&
                         record_read_file(path, accept_record, &reader, &book->intact_bytes, error);
    json_decref(reader.points);
    return is_read;
}

bool ledger_adopt(ledger *book, json_t *lists, const experiment *plan, bfs_error *error) {
    *book = (ledger){.instances = json_object(), .taken = json_object()};
    ledger_reader reader = {.book = book, .plan = plan, .points = json_object()};
    bool is_read = json_object_size(lists) == 0 || list_points(plan, reader.points, error);
    const char *key = NULL;
    const json_t *records = NULL;
    json_object_foreach(lists, key, records) {
        for (size_t i = 0; is_read && i < json_array_size(records); i++) {
            is_read = accept_record(&reader, json_array_get(records, i), error);
        }
    }
    json_decref(reader.points);
    return is_read;
}

void ledger_release(ledger *book) {
    json_decref(book->instances);
    json_decref(book->taken);
    *book = (ledger){0};
}

json_t *ledger_take(ledger *book, const sweep *section, const bfs_instance *instance,
                    bool *is_repeated) {
    void *entry = find_entry(book, section->label, instance->name);
    const char *key = json_object_iter_key(entry);
    *is_repeated = json_object_get(book->taken, key) != NULL;
    return json_object_set_new(book->taken, key, json_true()) == 0 ? json_object_iter_value(entry)
                                                                   : NULL;
}
