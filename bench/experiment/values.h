/* The values on the right of one line of an experiment file: lists, ranges and quotes. */
#ifndef EXPERIMENT_VALUES_H
#define EXPERIMENT_VALUES_H

#include "bfsbench/base.h"

#include <jansson.h>

enum {
    VALUES_LIMIT = 1000000 /* of a list, and of the combinations of a section's lists */
};

typedef enum values_kind {
    VALUES_SWEPT, /* distinct, and `4..12:4` stands for 4 8 12 */
    VALUES_NAMES, /* distinct */
    VALUES_WORDS, /* which may repeat, as on a command line */
    VALUES_TEXT   /* one value, with its spaces; it needs no quotes */
} values_kind;

/* A new array of strings, at least one, or NULL. The list ends at a `;` or `#` that begins a word.
 */
json_t *values_parse(const char *text, values_kind kind, bfs_error *error);

#endif
