/* Measuring an experiment file into a folder of records. */
#ifndef RUN_RUN_H
#define RUN_RUN_H

#include "store/options.h"

/* Measures what the folder still lacks, and checks the engines against each other. Afterwards
 * runs.jsonl has all the folder's records, unless this was a shard or a submission. */
bool run_experiment(const run_options *options, bfs_error *error);

#endif
