/* The one look that each engine has in every figure of a report. */
#ifndef REPORT_FIGURES_LOOK_H
#define REPORT_FIGURES_LOOK_H

#include "common/names.h"

typedef struct look {
    const char *colour;
    int marker; /* gnuplot's point type */
    int dash;   /* a dash type of scripts/figures/common.gnuplot */
} look;

enum {
    LOOK_DISC = 7
};

/* Remembers the names that have no look of their own, in the order in which they were asked for. */
typedef struct look_book {
    memory_pool *pool;
    name_list guests;
} look_book;

look look_of_engine(look_book *book, const char *engine);

/* For series that are not engines. A guide, such as an ideal line, is grey and has no marker. */
extern const look look_of_guide;
look look_by_number(size_t number);

/* The colour, unless a figure has used it already; then another, while there is one. */
const char *look_unused(const name_list *used, const char *colour);

#endif
