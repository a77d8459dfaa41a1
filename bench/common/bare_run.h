/* A run with no search and no limits, for timing parts on one-word states outside any engine. */
#ifndef COMMON_BARE_RUN_H
#define COMMON_BARE_RUN_H

#include "core/run.h"

typedef struct bare_run {
    bfs_space space;
    bfs_query query;
    bfs_result result;
    bfs_control control;
} bare_run;

static inline bfs_run *bare_run_open(bare_run *bare) {
    const bfs_limits limits = {.size = sizeof limits, .bytes = UINT64_MAX / 2, .threads = 1};
    bare->space = (bfs_space){.size = sizeof bare->space, .state_words = 1};
    bare->query = (bfs_query){.size = sizeof bare->query, .mode = BFS_EXPLORE};
    bfs_control_open(&bare->control, &bare->space, &bare->query, &limits, &bare->result);
    return &bare->control.run;
}

/* Frees all that was allocated from the run. */
static inline void bare_run_close(bare_run *bare) {
    bfs_control_close(&bare->control);
    bfs_result_release(&bare->result);
}

#endif
