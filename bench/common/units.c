/* Parses and formats durations, sizes and counts. */
#include "common/units.h"

#include <errno.h>
#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

typedef struct unit {
    const char *name;
    double factor;
} unit;

static const char DIGITS[] = "0123456789";

static const unit DURATION_UNITS[] = {
    {"", 1},   {"us", 1e-6}, {"ms", 1e-3}, {"s", 1},     {"sec", 1},
    {"m", 60}, {"min", 60},  {"h", 3600},  {"d", 86400}, {NULL, 0},
};

static const unit BYTE_UNITS[] = {
    {"", 1},         {"b", 1},       {"k", 0x1p10},   {"kb", 0x1p10},  {"kib", 0x1p10},
    {"m", 0x1p20},   {"mb", 0x1p20}, {"mib", 0x1p20}, {"g", 0x1p30},   {"gb", 0x1p30},
    {"gib", 0x1p30}, {"t", 0x1p40},  {"tb", 0x1p40},  {"tib", 0x1p40}, {NULL, 0},
};

/* Only digits and a point make the number: strtod alone would take "-1", "nan" and "0x1". */
static bool parse_quantity(const char *text, const unit *units, double *quantity) {
    const size_t length = strspn(text, "0123456789.");
    char *end = NULL;
    const double number = strtod(text, &end);
    if (length == 0 || end != text + length) {
        return false;
    }
    const char *name = end + strspn(end, " ");
    for (const unit *candidate = units; candidate->name != NULL; candidate++) {
        if (strcasecmp(name, candidate->name) == 0) {
            *quantity = number * candidate->factor;
            return true;
        }
    }
    return false;
}

bool units_parse_duration(const char *text, double *seconds, bfs_error *error) {
    double quantity = 0;
    if (!parse_quantity(text, DURATION_UNITS, &quantity) || !isfinite(quantity)) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "'%s' is not a duration; write one like 500ms, 30s, 2m or 1h", text);
    }
    if (quantity <= 0) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "'%s' is no time at all; write a duration above zero, like 30s", text);
    }
    *seconds = quantity;
    return true;
}

bool units_parse_bytes(const char *text, uint64_t *bytes, bfs_error *error) {
    double quantity = 0;
    if (!parse_quantity(text, BYTE_UNITS, &quantity)) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "'%s' is not a size; write one like 64K, 512M or 1.5G", text);
    }
    if (quantity < 1 || quantity >= 0x1p63) {
        return bfs_fail(error, BFS_FAULT_INPUT, "'%s' is %s; write a size like 64K, 512M or 1.5G",
                        text, quantity < 1 ? "less than a byte" : "too large");
    }
    *bytes = (uint64_t)quantity;
    return true;
}

bool units_parse_count(const char *text, uint64_t least, uint64_t most, uint64_t *count,
                       bfs_error *error) {
    const bool is_number = text[0] != '\0' && text[strspn(text, DIGITS)] == '\0';
    errno = 0;
    const uint64_t number = strtoull(text, NULL, 10);
    if (!is_number || errno != 0 || number < least || number > most) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "'%s' is not a whole number from %" PRIu64 " to %" PRIu64, text, least,
                        most);
    }
    *count = number;
    return true;
}

/* Three significant digits. The thresholds lie where rounding would add a fourth. */
static units_text format_short_time(double seconds) {
    static const char *const names[] = {"ns", "us", "ms", "s"};
    double value = seconds * 1e9;
    size_t scale = 0;
    while (value >= 999.5 && scale + 1 < sizeof names / sizeof *names) {
        value /= 1000;
        scale++;
    }
    const int decimals = scale == 0 ? 0 : (value < 99.95) + (value < 9.995);
    units_text result;
    (void)snprintf(result.text, sizeof result.text, "%.*f %s", decimals, value, names[scale]);
    return result;
}

units_text units_format_seconds(double seconds) {
    if (seconds < 59.95) {
        return format_short_time(seconds);
    }
    const bool has_hours = round(seconds) >= 3600;
    const double smaller = round(has_hours ? seconds / 60 : seconds);
    units_text result;
    (void)snprintf(result.text, sizeof result.text, "%.0f %s %02.0f %s", floor(smaller / 60),
                   has_hours ? "h" : "min", fmod(smaller, 60), has_hours ? "min" : "s");
    return result;
}

units_text units_format_count(uint64_t count) {
    char digits[24];
    const int length = snprintf(digits, sizeof digits, "%" PRIu64, count);
    units_text result = {{0}};
    size_t written = 0;
    for (int position = 0; position < length; position++) {
        if (position > 0 && (length - position) % 3 == 0) {
            result.text[written++] = ',';
        }
        result.text[written++] = digits[position];
    }
    return result;
}
