/* What `run` is asked to do with a folder of results. */
#ifndef STORE_OPTIONS_H
#define STORE_OPTIONS_H

#include "experiment/outline.h"
#include "store/shard.h"

#include <signal.h>

typedef struct slurm_options slurm_options;

typedef struct run_options {
    const char *experiment; /* the file's path */
    const char *folder;
    bool fresh;                 /* set earlier results aside, and measure everything again */
    bool fresh_if_stale;        /* do so only if they come from another build or other settings */
    bool dry_run;               /* list the runs and measure nothing */
    unsigned cores;             /* what `threads = cores` stands for */
    shard part;                 /* its count is 0 for the whole experiment */
    const char *expected_stamp; /* NULL, or what slurm_stamp must still be */
    const slurm_options *slurm; /* NULL to measure here */
    const volatile sig_atomic_t *cancel;

    /* Unless NULL, it is shown the file once that is read, and may refuse it. */
    bool (*check)(const void *context, const outline *file, bfs_error *error);
    const void *check_context;
} run_options;

/* The shard that is asked for; the whole experiment is 1/1. */
static inline shard run_part(const run_options *options) {
    return options->part.count > 0 ? options->part : (shard){1, 1};
}

#endif
