/* What an experiment file means: sweeps over instances, each with its engines and limits. */
#ifndef EXPERIMENT_EXPERIMENT_H
#define EXPERIMENT_EXPERIMENT_H

#include "experiment/sweep.h"

typedef struct experiment {
    outline file;
    json_t *programs;
    sweep *sweeps;
    size_t sweep_count;
} experiment;

/* Reads the file and checks every point of every sweep, short of generating it. An error names
 * the file and line. The experiment must be released even after a failure. `cores` is what
 * `threads = cores` stands for. */
bool experiment_read(const char *path, unsigned cores, experiment *plan, bfs_error *error);
void experiment_release(experiment *plan);

uint64_t experiment_run_count(const experiment *plan);

/* Whether its thread counts depend on the number of cores. */
bool experiment_follows_cores(const experiment *plan);

#endif
