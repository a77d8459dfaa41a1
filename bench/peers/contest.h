/* A contest: the chosen contenders on the chosen workloads, measured in interleaved rounds. */
#ifndef PEERS_CONTEST_H
#define PEERS_CONTEST_H

#include "peers/measure.h"

#include <stdio.h>

enum {
    PEER_MAX_REPETITIONS = 99,
    PEER_REPEAT_BELOW_SECONDS = 30
};

/* One contender on one workload. */
typedef struct peer_entry {
    const peer_workload *workload;
    const peer_contender *contender;
    double seconds[PEER_MAX_REPETITIONS];
    size_t runs;
    uint64_t peak_resident_bytes; /* the most of any run */
    peer_layers layers;
    FILE *edge_file; /* during the run, in the first entry of a workload with `edges` */
} peer_entry;

typedef struct peer_contest {
    peer_entry *entries; /* workload by workload; the caller frees them */
    size_t entry_count;
} peer_contest;

/* With `contenders` NULL, each workload has its own. */
bool peer_contest_plan(peer_contest *contest, const char *workloads, const char *contenders,
                       bfs_error *error);

/* Writes a record for each search as it ends. Fails as soon as two disagree on the layers. */
bool peer_contest_run(peer_contest *contest, size_t repetitions, FILE *records, bfs_error *error);

#endif
