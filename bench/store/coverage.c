/* Holds the shards' marks against the records that are really there. */
#include "store/coverage.h"

#include "record/record.h"
#include "store/shard.h"

#include <stdlib.h>
#include <string.h>

static const char *last_shard_name(const json_t *records) {
    return gather_shard_name(json_array_get(records, json_array_size(records) - 1));
}

/* Every shard checks a plain run's records before it starts. */
static bool was_made_for(const gathering *found, const json_t *records, const char *signature) {
    const char *name = last_shard_name(records);
    const json_t *header = json_object_get(found->headers, name);
    return strcmp(name, UNSHARDED_NAME) == 0 ||
           strcmp(record_text(header, "signature"), signature) == 0;
}

/* The file that a mark relied on may have been lost since. */
static bool holds(const gathering *found, const json_t *mark, const char *signature) {
    const json_t *records = json_object_get(found->instances, record_text(mark, "key"));
    return strcmp(record_text(mark, "signature"), signature) == 0 && records != NULL &&
           (json_int_t)json_array_size(records) >= record_integer(mark, "runs") &&
           (was_made_for(found, records, signature) ||
            strcmp(last_shard_name(records), record_text(mark, "shard")) == 0);
}

/* `checked` gains the key of each instance that has a mark. */
static bool apply_marks(coverage *state, const gathering *found, const char *signature,
                        json_t *checked) {
    for (size_t i = 0; i < json_array_size(found->marks); i++) {
        const json_t *mark = json_array_get(found->marks, i);
        const uint64_t number = (uint64_t)record_integer(mark, "finished");
        if (number < state->instances && holds(found, mark, signature)) {
            state->is_finished[number] = true;
            if (json_object_set_new(checked, record_text(mark, "key"), json_true()) != 0) {
                return false;
            }
        }
    }
    return true;
}

static uint64_t count_foreign(const gathering *found, const char *signature,
                              const json_t *checked) {
    uint64_t foreign = 0;
    const char *key = NULL;
    const json_t *records = NULL;
    json_object_foreach(found->instances, key, records) {
        foreign +=
            json_object_get(checked, key) == NULL && !was_made_for(found, records, signature);
    }
    return foreign;
}

bool coverage_assess(coverage *state, const gathering *found, const json_t *design,
                     bfs_error *error) {
    const char *signature = record_text(design, "signature");
    const uint64_t instances = (uint64_t)record_integer(design, "instances");
    *state = (coverage){.is_finished = calloc(instances, sizeof(bool)), .instances = instances};
    json_t *checked = json_object();
    const bool is_marked =
        state->is_finished != NULL && apply_marks(state, found, signature, checked);
    state->foreign = count_foreign(found, signature, checked);
    json_decref(checked);
    if (!is_marked) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    const bool has_every_run =
        state->foreign == 0 && (json_int_t)found->record_count == record_integer(design, "runs");
    for (uint64_t number = 0; number < instances; number++) {
        state->is_finished[number] = state->is_finished[number] || has_every_run;
        state->missing += !state->is_finished[number];
    }
    return true;
}

void coverage_release(coverage *state) {
    free(state->is_finished);
    *state = (coverage){0};
}

bool *coverage_unfinished_shards(const coverage *state, uint64_t count) {
    bool *has_work = calloc(count + 1, sizeof *has_work);
    for (uint64_t number = 0; has_work != NULL && number < state->instances; number++) {
        if (!state->is_finished[number]) {
            has_work[shard_of(number, count)] = true;
        }
    }
    return has_work;
}
