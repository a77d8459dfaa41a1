/* A new process starts with cold caches and unmapped pages. A search quick enough for that to show
 * is discarded, and repeated until the repeats add up to a time that can be measured. */
#ifndef RUN_WARM_UP_H
#define RUN_WARM_UP_H

#include "bfsbench/result.h"

static inline bool warm_up_is_needed(const bfs_result *first) {
    return bfs_status_is_answer(first->status) && first->seconds < 0.02;
}

static inline bool warm_up_needs_more(unsigned repeats, double total_seconds) {
    return total_seconds < 0.005 && repeats < 2000;
}

#endif
