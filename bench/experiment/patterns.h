/* File names with `*` and `?`, which stand for the files that they match. */
#ifndef EXPERIMENT_PATTERNS_H
#define EXPERIMENT_PATTERNS_H

#include "experiment/outline.h"

/* A reference to an array of the names, with each pattern replaced by its matches in the order of
 * their bytes, spelt as the user would list them. NULL on an error, such as a pattern without any
 * match. */
json_t *patterns_expand(const outline *file, json_t *names, bfs_error *error);

#endif
