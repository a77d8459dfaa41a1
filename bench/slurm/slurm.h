/* `run --slurm`: the unfinished shards as a job array, and the report as a job after it. */
#ifndef SLURM_SLURM_H
#define SLURM_SLURM_H

#include "experiment/experiment.h"
#include "store/options.h"

enum {
    SLURM_MOST_SHARDS = 1000 /* the greatest index that Slurm's default MaxArraySize allows */
};

struct slurm_options {
    uint64_t shard_count;          /* 0 to have it chosen */
    const char *const *site_words; /* the user's options for sbatch */
    size_t site_word_count;
    const char *const *report_words; /* options of `report`, then NULL; NULL for no report */
};

/* A hash of the experiment's design and of this build, by which a job knows that neither changed
 * while it waited. */
bool slurm_stamp(const experiment *plan, fingerprint *stamp, bfs_error *error);

/* Submits what is neither measured nor queued. After a failure no new job is left in the queue. */
bool slurm_submit(const run_options *options, const experiment *plan, bfs_error *error);

#endif
