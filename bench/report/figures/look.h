/* The order of engines, and the one look that each has in every figure of a report. */
#ifndef REPORT_FIGURES_LOOK_H
#define REPORT_FIGURES_LOOK_H

#include "common/pool.h"

typedef struct look {
    const char *colour;
    int marker; /* gnuplot's point type */
    int dash;   /* a dash type of scripts/figures/common.gnuplot */
} look;

/* Remembers the names that have no look of their own, in the order in which they were asked for. */
typedef struct look_book {
    memory_pool *pool;
    const char **guests;
    size_t guest_count;
} look_book;

look look_of_engine(look_book *book, const char *engine);

/* For series that are not engines. A guide, such as an ideal line, is grey and has no marker. */
extern const look look_of_guide;
look look_by_number(size_t number);

/* From the plainest engine to the most tuned, each before its variants; then others, by name. */
int look_compare_engines(const char *left, const char *right);

#endif
