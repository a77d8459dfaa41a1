/* Numbers as text, for people and for programs. */
#ifndef REPORT_TEXT_QUANTITY_H
#define REPORT_TEXT_QUANTITY_H

#include "common/pool.h"

typedef struct table_cell {
    const char *shown; /* for people: rounded, with a unit */
    const char *exact; /* for programs */
    bool is_number;
} table_cell;

typedef enum quantity_unit {
    UNIT_COUNT,
    UNIT_SECONDS,
    UNIT_BYTES,
    UNIT_RATIO,
    UNIT_NUMBER, /* three digits and no unit */
    UNIT_AMOUNT, /* a count that need not be whole, such as a mean */
    UNIT_RATE    /* items a second */
} quantity_unit;

/* The unit of a median or mean of such values. */
static inline quantity_unit quantity_averaged(quantity_unit unit) {
    return unit == UNIT_COUNT ? UNIT_AMOUNT : unit;
}

/* Text that reads back as the same number. */
const char *quantity_exact(memory_pool *pool, double value);

/* A value that is not finite shows as a dash, and is empty for programs. */
table_cell quantity_cell(memory_pool *pool, double value, quantity_unit unit);

/* For little room: a count of four digits or more is shown as 1.23k or 45.6M. */
table_cell quantity_short_cell(memory_pool *pool, double value, quantity_unit unit);

#endif
