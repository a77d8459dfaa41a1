/* Turns a result into a record, and a record back into a result. */
#include "record/record.h"

#include "plugin/plugins.h"
#include <errno.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

enum {
    LONGEST_CHARACTER = 4,
    ESCAPE_LENGTH = 4
};

/* The length of the UTF-8 character that starts `text`, as jansson judges it, or 0. */
static size_t character_length(const char *text) {
    const size_t longest = strnlen(text, LONGEST_CHARACTER);
    for (size_t length = 1; length <= longest; length++) {
        json_t *character = json_stringn(text, length);
        if (character != NULL) {
            json_decref(character);
            return length;
        }
    }
    return 0;
}

json_t *record_string(const char *text) {
    json_t *string = json_string(text);
    char *mended = string == NULL ? malloc(strlen(text) * ESCAPE_LENGTH + 1) : NULL;
    if (mended == NULL) {
        return string;
    }
    size_t written = 0;
    errno = 0; /* jansson refuses a character in the same way when it has no memory */
    while (*text != '\0') {
        const size_t length = character_length(text);
        if (length == 0) {
            (void)snprintf(mended + written, ESCAPE_LENGTH + 1, "\\x%02x", (unsigned char)*text);
            written += ESCAPE_LENGTH;
            text++;
        } else {
            memcpy(mended + written, text, length);
            written += length;
            text += length;
        }
    }
    string = errno == ENOMEM ? NULL : json_stringn(mended, written);
    free(mended);
    return string;
}

/* These two take over `value`, and fail if it or the container is NULL. */
static bool put(json_t *object, const char *key, json_t *value) {
    return json_object_set_new(object, key, value) == 0;
}

static bool append(json_t *list, json_t *value) {
    return json_array_append_new(list, value) == 0;
}

static json_t *keep_if(bool is_whole, json_t *value) {
    if (!is_whole) {
        json_decref(value);
        return NULL;
    }
    return value;
}

static json_t *count_of(uint64_t count) {
    return json_integer((json_int_t)count);
}

static json_t *move_of(const bfs_space *space, const bfs_word *parent) {
    const bfs_word *child = parent + space->state_words;
    char probe[1];
    const int length = bfs_move_name(space, parent, child, probe, sizeof probe);
    char *name = length < 0 ? NULL : malloc((size_t)length + 1);
    if (name == NULL) {
        return NULL;
    }
    bfs_move_name(space, parent, child, name, (size_t)length + 1);
    json_t *move = record_string(name);
    free(name);
    return move;
}

json_t *record_moves(const bfs_space *space, const bfs_result *result) {
    json_t *moves = json_array();
    bool is_whole = true;
    for (uint64_t step = 0; is_whole && step < result->distance; step++) {
        is_whole = append(moves, move_of(space, result->path + step * space->state_words));
    }
    return keep_if(is_whole, moves);
}

static json_t *layers_of(const bfs_layers *layers) {
    json_t *sizes = json_array();
    bool is_whole = true;
    for (size_t depth = 0; is_whole && depth < layers->count; depth++) {
        is_whole = append(sizes, count_of(layers->sizes[depth]));
    }
    return keep_if(is_whole, sizes);
}

static json_t *memory_of(const bfs_result *result) {
    json_t *memory = json_object();
    bool is_whole = true;
    for (int structure = 0; is_whole && structure < BFS_STRUCTURE_COUNT; structure++) {
        is_whole = put(memory, bfs_structure_name((bfs_structure)structure),
                       count_of(result->bytes_at_peak[structure]));
    }
    return keep_if(is_whole, memory);
}

static bool put_source(json_t *record, const char *key, const plugin *source) {
    return source == NULL || put(record, key, json_string(plugin_hash(source)));
}

static bool put_question(json_t *record, const bfs_domain *domain, const bfs_instance *instance,
                         const bfs_query *query) {
    const double bound = bfs_state_bound(instance->space);
    return put(record, "mode", json_string(query->mode == BFS_SOLVE ? "solve" : "explore")) &&
           put(record, "domain", record_string(domain->name)) &&
           put_source(record, "domain_hash", plugin_of(domain)) &&
           put(record, "instance", record_string(instance->name)) &&
           (instance->origin == NULL || put(record, "origin", record_string(instance->origin))) &&
           (!isfinite(bound) || put(record, "state_bound", json_real(bound))) &&
           (!query->has_max_depth || put(record, "max_depth", count_of(query->max_depth)));
}

static bool put_engine(json_t *record, const char *requested, const bfs_result *result) {
    const char *goal_test = result->tests_goal_at_expansion ? "expand" : "generate";
    return put(record, "engine", record_string(result->engine)) &&
           put(record, "requested", record_string(requested)) &&
           put_source(record, "engine_hash", plugin_of_engine(requested)) &&
           put(record, "threads", count_of(result->threads)) &&
           put(record, "goal_test", json_string(goal_test)) &&
           (result->vector_path == NULL ||
            put(record, "vector", record_string(result->vector_path)));
}

static bool put_answer(json_t *record, const bfs_space *space, const bfs_result *result) {
    const bool is_solved = result->status == BFS_SOLVED;
    return put(record, "status", json_string(bfs_status_name(result->status))) &&
           (result->reason[0] == '\0' || put(record, "reason", record_string(result->reason))) &&
           put(record, "distance", is_solved ? count_of(result->distance) : json_null()) &&
           (!is_solved || result->path == NULL ||
            put(record, "path", record_moves(space, result))) &&
           put(record, "layers", layers_of(&result->layers)) &&
           (result->backward_layers.count == 0 ||
            put(record, "backward_layers", layers_of(&result->backward_layers))) &&
           (result->sides == NULL || put(record, "sides", json_string(result->sides)));
}

static bool put_costs(json_t *record, const bfs_result *result) {
    return put(record, "states", count_of(result->states)) &&
           put(record, "expanded", count_of(result->expanded)) &&
           put(record, "generated",
               result->counts_generated ? count_of(result->generated) : json_null()) &&
           put(record, "seconds", json_real(result->seconds)) &&
           put(record, "peak_bytes", count_of(result->peak_bytes)) &&
           put(record, "memory", memory_of(result));
}

/* A measure never takes the place of a common field. */
static bool put_measures(json_t *record, const bfs_result *result) {
    const double largest_exact = 0x1p53;
    bool is_whole = true;
    for (size_t index = 0; is_whole && index < result->measure_count; index++) {
        const bfs_measure *measure = &result->measures[index];
        const double value = measure->value;
        if (isfinite(value) && json_object_get(record, measure->name) == NULL) {
            const bool is_count = value == floor(value) && fabs(value) <= largest_exact;
            is_whole = put(record, measure->name,
                           is_count ? json_integer((json_int_t)value) : json_real(value));
        }
    }
    return is_whole;
}

json_t *record_create(const bfs_domain *domain, const bfs_instance *instance,
                      const bfs_query *query, const char *requested, const bfs_result *result) {
    json_t *record = json_object();
    const bool is_whole = put(record, "schema", json_integer(RECORD_SCHEMA)) &&
                          put_question(record, domain, instance, query) &&
                          put_engine(record, requested, result) &&
                          put_answer(record, instance->space, result) &&
                          put_costs(record, result) && put_measures(record, result);
    return keep_if(is_whole, record);
}

bool record_overrule(json_t *record, bfs_status status, const char *reason) {
    return put(record, "status", json_string(bfs_status_name(status))) &&
           put(record, "distance", json_null()) &&
           (reason == NULL || put(record, "reason", record_string(reason)));
}

static bool fail_on_field(const char *key, bfs_error *error) {
    return bfs_fail(error, BFS_FAULT_INPUT,
                    "the record's '%s' is missing or wrong; mend or remove that record", key);
}

static bool read_count(const json_t *value, const char *key, uint64_t *count, bfs_error *error) {
    if (!json_is_integer(value) || json_integer_value(value) < 0) {
        return fail_on_field(key, error);
    }
    *count = (uint64_t)json_integer_value(value);
    return true;
}

static bool read_layers(const json_t *sizes, const char *key, bfs_layers *layers,
                        bfs_error *error) {
    if (!json_is_array(sizes)) {
        return fail_on_field(key, error);
    }
    layers->sizes = calloc(json_array_size(sizes) + 1, sizeof *layers->sizes);
    if (layers->sizes == NULL) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory while reading a record");
    }
    for (; layers->count < json_array_size(sizes); layers->count++) {
        const json_t *size = json_array_get(sizes, layers->count);
        if (!read_count(size, key, &layers->sizes[layers->count], error)) {
            return false;
        }
    }
    return true;
}

static bool read_status(const json_t *record, bfs_status *status, bfs_error *error) {
    const char *name = json_string_value(json_object_get(record, "status"));
    for (int candidate = BFS_SOLVED; name != NULL && candidate <= BFS_ERROR; candidate++) {
        if (strcmp(name, bfs_status_name((bfs_status)candidate)) == 0) {
            *status = (bfs_status)candidate;
            return true;
        }
    }
    return fail_on_field("status", error);
}

bool record_to_result(const json_t *record, bfs_result *result, bfs_error *error) {
    *result = (bfs_result){.size = sizeof *result};
    const char *engine = json_string_value(json_object_get(record, "engine"));
    if (engine == NULL) {
        return fail_on_field("engine", error);
    }
    (void)snprintf(result->engine, sizeof result->engine, "%s", engine);
    const json_t *distance = json_object_get(record, "distance");
    const json_t *states = json_object_get(record, "states"); /* another program may not say */
    const json_t *backward = json_object_get(record, "backward_layers");
    return read_status(record, &result->status, error) &&
           (result->status != BFS_SOLVED ||
            read_count(distance, "distance", &result->distance, error)) &&
           ((json_is_null(states) && result->status != BFS_COMPLETE) ||
            read_count(states, "states", &result->states, error)) &&
           read_layers(json_object_get(record, "layers"), "layers", &result->layers, error) &&
           (backward == NULL ||
            read_layers(backward, "backward_layers", &result->backward_layers, error));
}
