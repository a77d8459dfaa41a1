/* A selection divided into rows and columns, with a value for each cell. Every table and figure
 * that an author declares is one, and so is each automatic figure that compares engines. */
#ifndef REPORT_STATISTICS_PIVOT_H
#define REPORT_STATISTICS_PIVOT_H

#include "report/statistics/aggregate.h"
#include "report/statistics/levels.h"

typedef struct key_list {
    const variable *const *items;
    size_t count;
} key_list;

typedef struct pivot_query {
    const selection *chosen;
    key_list rows;
    key_list columns;
    const variable *measure;
    summary_kind summary;
    size_t bins; /* for the last numeric key of the rows, or else of the columns; 0 for none */
    bool overlooks_failures;
} pivot_query;

/* The rows, or the columns: each combination of the keys' levels that occurs. */
typedef struct pivot_side {
    key_list keys;
    level_list *levels; /* of each key */
    size_t *examples;   /* an observation of each combination */
    size_t count;
} pivot_side;

typedef struct pivot_cell {
    size_t row;
    size_t column;
    aggregate value;
} pivot_cell;

typedef struct pivot {
    pivot_query query;
    pivot_side rows;
    pivot_side columns;
    pivot_cell *cells; /* those that are not empty, by row and column */
    size_t cell_count;
} pivot;

pivot pivot_of(memory_pool *pool, const pivot_query *query);

/* The query of a checked view. */
pivot_query pivot_query_of(memory_pool *pool, const view *asked, const selection *chosen);

/* A cell without observations has no instances. */
aggregate pivot_at(const pivot *self, size_t row, size_t column);

const level *pivot_level(const pivot_side *side, size_t index, size_t key);

/* A row or column in words, such as "lock, wheels 4". A lone key goes without its name, unless
 * `names_key`. Beside other keys, the engine is left out if there is but one. */
const char *pivot_name(memory_pool *pool, const pivot_side *side, size_t index, bool names_key);

/* "Medians over 5 to 10 instances". */
const char *pivot_describe(memory_pool *pool, const pivot *self);

/* "Nodes expanded", or "Speed-up over ring". */
const char *pivot_measure_label(memory_pool *pool, const pivot_query *query);

#endif
