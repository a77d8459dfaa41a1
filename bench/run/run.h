/* Measuring an experiment file into a folder of records. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "bfsbench/base.h"

#include <signal.h>

typedef struct run_options {
    const char *experiment; /* the file's path */
    const char *folder;
    bool fresh;          /* set earlier results aside, and measure everything again */
    bool fresh_if_stale; /* do so only if they come from another build or other settings */
    bool dry_run;        /* list the runs and measure nothing */
    const volatile sig_atomic_t *cancel;
} run_options;

/* Measures what the folder's runs.jsonl still lacks, and checks the engines against each other. */
bool run_experiment(const run_options *options, bfs_error *error);

#endif
