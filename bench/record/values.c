/* Each type of member as JSON, and back. */
#include "record/fields.h"

#include <float.h>
#include <math.h>
#include <string.h>

bool field_is_present(const record_field *field, const run_record *record) {
    const void *member = (const char *)record + field->offset;
    switch (field->type) {
    case FIELD_TEXT:
        return *(const char *const *)member != NULL;
    case FIELD_TEXTS:
        return ((const record_texts *)member)->items != NULL;
    case FIELD_COUNT:
        return ((const record_count *)member)->is_known || ((const record_count *)member)->is_null;
    case FIELD_REAL:
        return ((const record_real *)member)->is_known;
    case FIELD_FLAG:
        return *(const bool *)member;
    case FIELD_MODE:
        return record->has_mode;
    case FIELD_STATUS:
        return record->has_status;
    case FIELD_LAYERS:
        return ((const bfs_layers *)member)->sizes != NULL;
    case FIELD_PARAMETERS:
        return ((const record_parameters *)member)->items != NULL;
    default:
        return false;
    }
}

/* The container; or NULL, and it is released, if jansson's `outcome` says that adding failed. */
static json_t *unless_failed(json_t *container, int outcome) {
    if (outcome != 0) {
        json_decref(container);
        return NULL;
    }
    return container;
}

static json_t *write_texts(const record_texts *texts) {
    json_t *list = json_array();
    for (size_t i = 0; list != NULL && i < texts->count; i++) {
        list = unless_failed(list, json_array_append_new(list, facts_string(texts->items[i])));
    }
    return list;
}

static json_t *write_count(const record_count *count) {
    return count->is_known ? json_integer((json_int_t)count->value) : json_null();
}

static json_t *write_real(const record_real *real) {
    return real->is_integer ? json_integer((json_int_t)real->value) : json_real(real->value);
}

static json_t *write_layers(const bfs_layers *layers) {
    json_t *list = json_array();
    for (size_t depth = 0; list != NULL && depth < layers->count; depth++) {
        json_t *size = json_integer((json_int_t)layers->sizes[depth]);
        list = unless_failed(list, json_array_append_new(list, size));
    }
    return list;
}

static json_t *write_parameters(const record_parameters *parameters) {
    json_t *object = json_object();
    for (size_t i = 0; object != NULL && i < parameters->count; i++) {
        const bfs_setting *item = &parameters->items[i];
        json_t *value = facts_string(item->value);
        object = unless_failed(object, json_object_set_new(object, item->name, value));
    }
    return object;
}

json_t *field_write(const record_field *field, const run_record *record) {
    const void *member = (const char *)record + field->offset;
    switch (field->type) {
    case FIELD_TEXT:
        return facts_string(*(const char *const *)member);
    case FIELD_TEXTS:
        return write_texts(member);
    case FIELD_COUNT:
        return write_count(member);
    case FIELD_REAL:
        return write_real(member);
    case FIELD_FLAG:
        return json_true();
    case FIELD_MODE:
        return json_string(record_name_of_mode(record->mode));
    case FIELD_STATUS:
        return json_string(bfs_status_name(record->status));
    case FIELD_LAYERS:
        return write_layers(member);
    case FIELD_PARAMETERS:
        return write_parameters(member);
    default:
        return NULL;
    }
}

static bool read_text(run_record *record, const json_t *value, const char **text) {
    if (json_is_string(value)) {
        *text = record_copy_text(record, json_string_value(value));
    }
    return json_is_string(value);
}

static bool read_texts(run_record *record, const json_t *list, record_texts *texts) {
    const size_t count = json_array_size(list);
    const char **items = record_allocate(record, count, sizeof *items);
    bool fits = json_is_array(list) && items != NULL;
    for (size_t i = 0; fits && i < count; i++) {
        fits = read_text(record, json_array_get(list, i), &items[i]);
    }
    if (fits) {
        *texts = (record_texts){items, count};
    }
    return fits;
}

/* Tools that know only one kind of number write a count as 7.0 or 1e9. */
static bool read_whole(const json_t *value, uint64_t *whole) {
    const double number = json_number_value(value);
    if (json_is_integer(value)) {
        *whole = (uint64_t)json_integer_value(value);
        return number >= 0;
    }
    const bool fits =
        json_is_real(value) && number >= 0 && number < 0x1p63 && number == floor(number);
    *whole = fits ? (uint64_t)number : 0;
    return fits;
}

static bool read_count(const json_t *value, record_count *count) {
    uint64_t whole = 0;
    const bool fits = json_is_null(value) || read_whole(value, &whole);
    if (fits) {
        *count = record_count_or_null(!json_is_null(value), whole);
    }
    return fits;
}

static bool read_real(const json_t *value, record_real *real) {
    const double number = json_number_value(value);
    if (json_is_number(value)) {
        *real = (record_real){number, true, json_is_integer(value) && fabs(number) < 0x1p63};
    }
    return json_is_number(value);
}

static bool says(const json_t *value, const char *word) {
    return json_is_string(value) && strcmp(json_string_value(value), word) == 0;
}

static bool read_mode(run_record *record, const json_t *value) {
    for (bfs_mode mode = BFS_SOLVE; mode <= BFS_EXPLORE; mode++) {
        if (says(value, record_name_of_mode(mode))) {
            record->mode = mode;
            record->has_mode = true;
            return true;
        }
    }
    return false;
}

static bool read_status(run_record *record, const json_t *value) {
    for (bfs_status status = BFS_RUNNING; status <= BFS_ERROR; status++) {
        if (says(value, bfs_status_name(status))) {
            record->status = status;
            record->has_status = true;
            return true;
        }
    }
    return false;
}

static bool read_layers(run_record *record, const json_t *list, bfs_layers *layers) {
    const size_t count = json_array_size(list);
    uint64_t *sizes = record_allocate(record, count, sizeof *sizes);
    bool fits = json_is_array(list) && sizes != NULL;
    for (size_t depth = 0; fits && depth < count; depth++) {
        fits = read_whole(json_array_get(list, depth), &sizes[depth]);
    }
    if (fits) {
        *layers = (bfs_layers){sizes, count};
    }
    return fits;
}

/* `run` writes strings, but records from elsewhere may have any single value. */
static bool read_parameter(run_record *record, const json_t *value, const char **text) {
    char spelt[32] = "";
    if (json_is_integer(value)) {
        (void)snprintf(spelt, sizeof spelt, "%" JSON_INTEGER_FORMAT, json_integer_value(value));
    } else if (json_is_real(value)) {
        const double number = json_real_value(value);
        const int digits = facts_precision(number) == DBL_DIG ? DBL_DIG : DBL_DECIMAL_DIG;
        (void)snprintf(spelt, sizeof spelt, "%.*g", digits, number); /* as runs.csv has it */
    } else if (json_is_boolean(value)) {
        (void)snprintf(spelt, sizeof spelt, "%s", json_is_true(value) ? "true" : "false");
    } else if (!json_is_null(value)) {
        return read_text(record, value, text);
    }
    *text = record_copy_text(record, spelt);
    return true;
}

static bool read_parameters(run_record *record, json_t *object, record_parameters *parameters) {
    record_parameters read = {record_allocate(record, json_object_size(object), sizeof *read.items),
                              0};
    if (!json_is_object(object) || read.items == NULL) {
        return false;
    }
    const char *name = NULL;
    const json_t *value = NULL;
    json_object_foreach(object, name, value) {
        bfs_setting *item = &read.items[read.count++];
        item->name = record_copy_text(record, name);
        if (!read_parameter(record, value, &item->value)) {
            return false;
        }
    }
    *parameters = read;
    return true;
}

bool field_read(const record_field *field, run_record *record, json_t *value) {
    void *member = (char *)record + field->offset;
    switch (field->type) {
    case FIELD_TEXT:
        return read_text(record, value, member);
    case FIELD_TEXTS:
        return read_texts(record, value, member);
    case FIELD_COUNT:
        return read_count(value, member);
    case FIELD_REAL:
        return read_real(value, member);
    case FIELD_FLAG:
        *(bool *)member = *(bool *)member || json_is_true(value);
        return json_is_true(value);
    case FIELD_MODE:
        return read_mode(record, value);
    case FIELD_STATUS:
        return read_status(record, value);
    case FIELD_LAYERS:
        return read_layers(record, value, member);
    case FIELD_PARAMETERS:
        return read_parameters(record, value, member);
    default:
        return false;
    }
}
