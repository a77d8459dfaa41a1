/* Quantities as people type and read them. bfs_format_bytes, in search.h, formats sizes. */
#ifndef COMMON_UNITS_H
#define COMMON_UNITS_H

#include "bfsbench/base.h"

/* A parser's message quotes the text and gives examples; the caller adds where it stood. */

/* "30s", "500ms", "2m", "1.5h", "1d"; a bare number is seconds. The result is above zero. */
bool units_parse_duration(const char *text, double *seconds, bfs_error *error);

/* "512M", "1.5G", "512MiB", "64kb", all binary; a bare number is bytes. At least one byte. */
bool units_parse_bytes(const char *text, uint64_t *bytes, bfs_error *error);

/* Decimal digits alone, from `least` to `most`. */
bool units_parse_count(const char *text, uint64_t least, uint64_t most, uint64_t *count,
                       bfs_error *error);

typedef struct units_text {
    char text[32];
} units_text;

/* "850 ns", "12.3 us", "4.56 ms", "1.20 s", "2 min 05 s", "3 h 20 min". */
units_text units_format_seconds(double seconds);

/* "239,500,800". */
units_text units_format_count(uint64_t count);

#endif
