/* The different values that a variable takes in a selection, in the order in which they are shown.
 */
#ifndef REPORT_STATISTICS_LEVELS_H
#define REPORT_STATISTICS_LEVELS_H

#include "report/data/variable.h"

typedef struct level {
    table_cell cell;             /* empty where the variable has no value */
    double number;               /* NAN if it is none; for a bin, its place from 1 on */
    const chosen_engine *engine; /* of its first observation */
} level;

typedef struct level_list {
    level *items;
    size_t count;
    size_t *of_observation; /* an index of `items` for each */
    bool is_numeric;        /* those that have a value */
    name_list bins; /* for people, the empty ones too; none unless the numbers are in bins */
} level_list;

/* Numbers rise, unless `follows_file`; other values come as the experiment file lists them. With
 * `bins`, numbers fall into that many ranges of equal width, of which the last includes its end. */
level_list levels_of(memory_pool *pool, const selection *chosen, const variable *key, size_t bins,
                     bool follows_file);

bool level_is_missing(const level *one);

/* All but the one without a value, which comes last. */
size_t levels_count_known(const level_list *levels);

#endif
