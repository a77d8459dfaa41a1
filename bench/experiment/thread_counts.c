/* Spells out the thread counts that a value stands for. */
#include "experiment/thread_counts.h"

#include "common/units.h"

#include <strings.h>

static bool add_once(thread_counts *counts, unsigned threads, bfs_error *error) {
    for (size_t i = 0; i < counts->count; i++) {
        if (counts->items[i] == threads) {
            return true;
        }
    }
    if (counts->count == THREAD_COUNTS_CAPACITY) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "there are more than %d counts; take steps, as in 4..512:4",
                        THREAD_COUNTS_CAPACITY);
    }
    counts->items[counts->count++] = threads;
    return true;
}

bool thread_counts_add(thread_counts *counts, const char *value, unsigned cores, bfs_error *error) {
    const bool doubles = strcasecmp(value, "doubling") == 0;
    for (unsigned threads = 1; doubles && threads < cores; threads *= 2) {
        if (!add_once(counts, threads, error)) {
            return false;
        }
    }
    uint64_t threads = cores;
    const bool follows_cores = doubles || strcasecmp(value, "cores") == 0;
    counts->follows_cores = counts->follows_cores || follows_cores;
    if (!follows_cores && !units_parse_count(value, 1, THREAD_COUNTS_GREATEST, &threads, error)) {
        const bfs_error cause = *error;
        return bfs_fail(error, cause.fault, "%s; or write cores, or doubling", cause.message);
    }
    return add_once(counts, (unsigned)threads, error);
}
