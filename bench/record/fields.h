/* The table of a record's fields, for the files of this folder. */
#ifndef RECORD_FIELDS_H
#define RECORD_FIELDS_H

#include "record/record.h"

typedef enum field_type {
    FIELD_TEXT,
    FIELD_TEXTS,
    FIELD_COUNT,
    FIELD_REAL,
    FIELD_FLAG,
    FIELD_MODE,
    FIELD_STATUS,
    FIELD_LAYERS,
    FIELD_PARAMETERS,
    FIELD_OTHERS /* the place of the fields that have no member */
} field_type;

typedef struct record_field {
    const char *name; /* GROUP.NAME for one inside an object */
    field_type type;
    size_t offset;
} record_field;

/* In the order in which they are written. The last has no name. */
extern const record_field record_fields[];

/* The row with this name, or NULL; and the row of a member. */
const record_field *field_named(const char *name);
const record_field *field_of(const run_record *record, const void *member);

bool field_is_present(const record_field *field, const run_record *record);

/* A present field as new JSON, or NULL if memory runs out. */
json_t *field_write(const record_field *field, const run_record *record);

/* False, and the member is as it was, if the value does not fit it. */
bool field_read(const record_field *field, run_record *record, json_t *value);

/* Zeros that last as long as the record, or NULL. It is a place even for no items. */
void *record_allocate(run_record *record, size_t count, size_t size);

/* Makes the fields that the record has now keep their places, before any that it gains. */
void record_settle_order(run_record *record);

#endif
