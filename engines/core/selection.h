/* An engine with its options, as parsed from NAME[:key=value,...]. */
#ifndef CORE_SELECTION_H
#define CORE_SELECTION_H

#include "bfsbench/engine.h"

enum {
    BFS_MAX_ENGINE_SETTINGS = 16
};

/* It points into itself, so it must not be copied. */
typedef struct bfs_selection {
    const bfs_engine *engine; /* NULL for `auto`, until that has chosen */
    bfs_setting settings[BFS_MAX_ENGINE_SETTINGS];
    size_t setting_count;
    char text[BFS_ENGINE_NAME_CAPACITY];
} bfs_selection;

/* `engines` ends with NULL, or is NULL for the built-in ones. */
bool bfs_selection_parse(bfs_selection *selection, const bfs_engine *const *engines,
                         const char *text, bfs_error *error);

/* The name with its non-default options in declared order, in BFS_ENGINE_NAME_CAPACITY bytes. */
void bfs_selection_name(const bfs_selection *selection, char *name);

const char *bfs_selection_setting(const bfs_selection *selection, const char *name);
int bfs_selection_choice(const bfs_selection *selection, const char *name);
bool bfs_selection_option_is(const bfs_selection *selection, const char *name, const char *value);

#endif
