/* The jobs that are waiting or running for a folder. Their names say all that must be known of
 * them, so there is no list on disk that could go out of date:
 *
 *     bfsbench-FOLDER-STAMP-N   an array of shards I/N, where FOLDER is a hash of its path
 *     bfsbench-FOLDER-report
 */
#ifndef SLURM_QUEUE_H
#define SLURM_QUEUE_H

#include "common/fingerprint.h"
#include "slurm/slurm.h"

typedef struct slurm_name {
    char text[80];
} slurm_name;

/* `folder` is a real path. */
slurm_name slurm_name_array(const char *folder, const fingerprint *stamp, uint64_t shard_count);
slurm_name slurm_name_report(const char *folder);

typedef struct slurm_queue {
    json_t *arrays; /* objects whose keys are job numbers */
    json_t *reports;
    uint64_t shard_count; /* of the arrays; 0 if there is none */
    bool has_other_stamp;
    bool is_queued[SLURM_MOST_SHARDS + 1]; /* by the shard's index */
} slurm_queue;

/* The queue must be released even after a failure. */
bool slurm_queue_read(slurm_queue *queue, const char *folder, const fingerprint *stamp,
                      bfs_error *error);
void slurm_queue_release(slurm_queue *queue);

/* New text: the keys of `jobs`, each after the separator. NULL if memory runs out. */
char *slurm_queue_join(json_t *jobs, const char *separator);

bool slurm_queue_cancel(const char *job, bfs_error *error);

#endif
