/* The value of an experiment's `threads`, with its words turned into this machine's numbers. */
#ifndef EXPERIMENT_THREAD_COUNTS_H
#define EXPERIMENT_THREAD_COUNTS_H

#include "bfsbench/base.h"

enum {
    THREAD_COUNTS_CAPACITY = 256,
    THREAD_COUNTS_GREATEST = 4096
};

typedef struct thread_counts {
    unsigned items[THREAD_COUNTS_CAPACITY]; /* all different */
    size_t count;
    bool follows_cores;
} thread_counts;

/* Adds a number; for "cores" that of the cores; for "doubling" 1, 2, 4 and so on, and the cores. */
bool thread_counts_add(thread_counts *counts, const char *value, unsigned cores, bfs_error *error);

#endif
