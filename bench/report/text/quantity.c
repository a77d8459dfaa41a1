/* Formats numbers. The program never adopts the user's locale, so the decimal sign is a point. */
#include "report/text/quantity.h"

#include "bfsbench/search.h"
#include "common/units.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char *quantity_exact(memory_pool *pool, double value) {
    char digits[32];
    snprintf(digits, sizeof digits, "%.15g", value);
    if (strtod(digits, NULL) != value) {
        snprintf(digits, sizeof digits, "%.17g", value);
    }
    return pool_copy(pool, digits);
}

static const char *three_digits(memory_pool *pool, double value, const char *suffix) {
    if (value > 0 && value < 0.1) {
        return pool_format(pool, "%.*f%s", 1 - (int)floor(log10(value)), value, suffix);
    }
    return pool_format(pool, "%.*f%s", (value < 99.95) + (value < 9.995), value, suffix);
}

static const char *show_prefixed(memory_pool *pool, double value, const char *space,
                                 const char *unit) {
    static const char *const prefixes[] = {"", "k", "M", "G", "T", "P"};
    size_t scale = 0;
    while (value >= 999.5 && scale + 1 < sizeof prefixes / sizeof *prefixes) {
        value /= 1000;
        scale++;
    }
    return three_digits(pool, value, pool_format(pool, "%s%s%s", space, prefixes[scale], unit));
}

static const char *show_count(memory_pool *pool, double value) {
    return pool_format(pool, "%s", units_format_count((uint64_t)round(value)).text);
}

static const char *show_seconds(memory_pool *pool, double value) {
    const units_text plain = units_format_seconds(value);
    const char *micro = strstr(plain.text, " us");
    return micro != NULL ? pool_format(pool, "%.*s \u00b5s", (int)(micro - plain.text), plain.text)
                         : pool_copy(pool, plain.text);
}

static const char *show(memory_pool *pool, double value, quantity_unit unit) {
    if (value < 0 || value >= 0x1p63) {
        return pool_format(pool, "%.3g", value);
    }
    switch (unit) {
    case UNIT_COUNT:
        return show_count(pool, value);
    case UNIT_AMOUNT:
        return value >= 100 || value == floor(value) ? show_count(pool, value)
                                                     : three_digits(pool, value, "");
    case UNIT_SECONDS:
        return show_seconds(pool, value);
    case UNIT_BYTES:
        return pool_format(pool, "%s", bfs_format_bytes(value).text);
    case UNIT_RATIO:
        return three_digits(pool, value, "x");
    case UNIT_NUMBER:
        return three_digits(pool, value, "");
    default:
        return show_prefixed(pool, value, " ", "/s");
    }
}

table_cell quantity_cell(memory_pool *pool, double value, quantity_unit unit) {
    if (!isfinite(value)) {
        return (table_cell){"-", "", true};
    }
    return (table_cell){show(pool, value, unit), quantity_exact(pool, value), true};
}

table_cell quantity_short_cell(memory_pool *pool, double value, quantity_unit unit) {
    table_cell cell = quantity_cell(pool, value, unit);
    if ((unit == UNIT_COUNT || unit == UNIT_AMOUNT) && value >= 999.5 && value < 0x1p63) {
        cell.shown = show_prefixed(pool, value, "", "");
    }
    return cell;
}
