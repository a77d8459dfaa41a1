/* A record's memory, and the whole of it as a JSON object and back. */
#include "record/fields.h"

#include <stdlib.h>
#include <string.h>

enum {
    NAME_CAPACITY = 64 /* more than any name in the table takes */
};

typedef struct record_piece {
    struct record_piece *next;
    uint64_t content[];
} record_piece;

run_record *record_empty(void) {
    run_record *record = calloc(1, sizeof *record);
    return record != NULL ? record_keep(record) : NULL;
}

run_record *record_keep(run_record *record) {
    record->holders++;
    return record;
}

void record_release(run_record *record) {
    if (record == NULL || --record->holders > 0) {
        return;
    }
    while (record->pieces != NULL) {
        record_piece *piece = record->pieces;
        record->pieces = piece->next;
        free(piece);
    }
    json_decref(record->others);
    free(record);
}

run_record *record_if_whole(run_record *record) {
    if (record != NULL && record->is_incomplete) {
        record_release(record);
        return NULL;
    }
    return record;
}

void *record_allocate(run_record *record, size_t count, size_t size) {
    record_piece *piece = calloc(1, sizeof *piece + count * size);
    if (piece == NULL) {
        record->is_incomplete = true;
        return NULL;
    }
    piece->next = record->pieces;
    record->pieces = piece;
    return piece->content;
}

const char *record_copy_text(run_record *record, const char *text) {
    char *copy = text != NULL ? record_allocate(record, strlen(text) + 1, 1) : NULL;
    return copy != NULL ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

bool record_has(const run_record *record, const void *member) {
    return field_is_present(field_of(record, member), record);
}

json_t *record_value(const run_record *record, const void *member) {
    return field_write(field_of(record, member), record);
}

bool record_shares(const run_record *record, const void *member, const run_record *other) {
    const record_field *field = field_of(record, member);
    if (!field_is_present(field, record) || !field_is_present(field, other)) {
        return field_is_present(field, record) == field_is_present(field, other);
    }
    json_t *ours = field_write(field, record);
    json_t *theirs = field_write(field, other);
    const bool is_same = json_equal(ours, theirs);
    json_decref(ours);
    json_decref(theirs);
    return is_same;
}

/* The object inside `object` that has the first `length` bytes of `name` for its name. It is made
 * if need be. NULL if memory runs out. */
static json_t *group_in(json_t *object, const char *name, size_t length) {
    if (!json_is_object(json_object_getn(object, name, length)) &&
        json_object_setn_new(object, name, length, json_object()) != 0) {
        return NULL;
    }
    return json_object_getn(object, name, length);
}

void record_set(run_record *record, void *member, json_t *value) {
    if (!field_read(field_of(record, member), record, value)) {
        record->is_incomplete = true;
    }
    json_decref(value);
}

void record_set_other(run_record *record, const char *group, const char *name, json_t *value) {
    if (record->others == NULL) {
        record->others = json_object();
    }
    json_t *place = group != NULL ? group_in(record->others, group, strlen(group)) : record->others;
    if (json_object_set_new(place, name, value) != 0) {
        record->is_incomplete = true;
    }
}

static void take_group(run_record *record, const char *group, json_t *object) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
        char full_name[NAME_CAPACITY];
        (void)snprintf(full_name, sizeof full_name, "%s.%s", group, name);
        const record_field *field = field_named(full_name);
        if (field == NULL || !field_read(field, record, value)) {
            record_set_other(record, group, name, json_incref(value));
        }
    }
}

static void take_fields(run_record *record, json_t *object) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
        const record_field *field = strchr(name, '.') == NULL ? field_named(name) : NULL;
        if (field == NULL && json_object_size(value) > 0) {
            take_group(record, name, value);
        } else if (field == NULL || !field_read(field, record, value)) {
            record_set_other(record, NULL, name, json_incref(value));
        }
    }
}

void record_update(run_record *record, json_t *fields) {
    record->is_incomplete = record->is_incomplete || fields == NULL;
    take_fields(record, fields);
    json_decref(fields);
}

static void take_order(run_record *record, json_t *object) {
    const char **names = record_allocate(record, json_object_size(object), sizeof *names);
    record->order = (record_texts){names, 0};
    for (void *entry = json_object_iter(object); names != NULL && entry != NULL;
         entry = json_object_iter_next(object, entry)) {
        const char *name = json_object_iter_key(entry);
        const record_field *field = field_named(name);
        names[record->order.count++] = field != NULL ? field->name : record_copy_text(record, name);
    }
}

void record_settle_order(run_record *record) {
    json_t *object = record_to_json(record);
    record->is_incomplete = object == NULL;
    take_order(record, object);
    json_decref(object);
}

run_record *record_from_json(json_t *object) {
    run_record *record = record_empty();
    if (record != NULL) {
        take_fields(record, object);
        take_order(record, object);
    }
    return record_if_whole(record);
}

static bool put_member(json_t *object, const record_field *field, const run_record *record) {
    const char *dot = strchr(field->name, '.');
    json_t *place =
        dot != NULL ? group_in(object, field->name, (size_t)(dot - field->name)) : object;
    const char *name = dot != NULL ? dot + 1 : field->name;
    return json_object_set_new(place, name, field_write(field, record)) == 0;
}

/* None replaces a member. An object starts empty, so that members of its group can come first. */
static bool put_others(json_t *object, json_t *others) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(others, name, value) {
        if (json_object_get(object, name) == NULL &&
            json_object_set_new(object, name,
                                json_is_object(value) ? json_object() : json_incref(value)) != 0) {
            return false;
        }
    }
    return true;
}

static bool fill_groups(json_t *object, json_t *others) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(others, name, value) {
        json_t *group = json_object_get(object, name);
        if (json_is_object(group) && json_is_object(value) &&
            json_object_update(group, value) != 0) {
            return false;
        }
    }
    return true;
}

static bool put_fields(json_t *object, const run_record *record) {
    bool is_whole = object != NULL;
    for (const record_field *field = record_fields; is_whole && field->name != NULL; field++) {
        if (field->type == FIELD_OTHERS) {
            is_whole = put_others(object, record->others);
        } else if (field_is_present(field, record)) {
            is_whole = put_member(object, field, record);
        }
    }
    return is_whole && fill_groups(object, record->others);
}

/* An object keeps the order in which its names first came. */
static bool put_in_order(json_t *object, json_t *fields, const record_texts *order) {
    for (size_t i = 0; i < order->count; i++) {
        json_t *value = json_object_get(fields, order->items[i]);
        if (value != NULL && json_object_set(object, order->items[i], value) != 0) {
            return false;
        }
    }
    return json_object_update(object, fields) == 0;
}

json_t *record_to_json(const run_record *record) {
    json_t *fields = json_object();
    json_t *object = json_object();
    const bool is_whole = !record->is_incomplete && put_fields(fields, record) &&
                          put_in_order(object, fields, &record->order);
    json_decref(fields);
    if (!is_whole) {
        json_decref(object);
        return NULL;
    }
    return object;
}
