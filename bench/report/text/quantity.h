/* Numbers as text, for people and for programs. */
#ifndef REPORT_TEXT_QUANTITY_H
#define REPORT_TEXT_QUANTITY_H

#include "report/tables/table.h"

typedef enum quantity_unit {
    UNIT_COUNT,
    UNIT_SECONDS,
    UNIT_BYTES,
    UNIT_RATIO,
    UNIT_NUMBER, /* three digits and no unit */
    UNIT_RATE    /* items a second */
} quantity_unit;

/* Text that reads back as the same number. */
const char *quantity_exact(memory_pool *pool, double value);

/* A value that is not finite shows as a dash, and is empty for programs. */
table_cell quantity_cell(memory_pool *pool, double value, quantity_unit unit);

#endif
