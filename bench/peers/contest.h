/* A contest: the chosen contenders on the chosen workloads, measured in interleaved rounds. */
#ifndef PEERS_CONTEST_H
#define PEERS_CONTEST_H

#include "peers/choices.h"
#include "peers/job.h"

typedef struct peer_times {
    double seconds[PEER_MAX_REPETITIONS];
    size_t count;
} peer_times;

/* One contender on one workload. One that was left out has no times. */
typedef struct peer_entry {
    const peer_workload *workload;
    const peer_contender *contender;
    const char *program;
    peer_times searches;
    peer_times preparations;
    uint64_t peak_resident_bytes; /* the most of any run */
    peer_measurement first;
    peer_input input; /* in the first entry of a workload */
} peer_entry;

typedef struct peer_contest {
    peer_entry *entries; /* workload by workload */
    size_t entry_count;
    size_t repetitions;
} peer_contest;

/* Begin with a contest of zeros, and release it whatever the outcome. */
bool peer_contest_plan(peer_contest *contest, const peer_choices *choices, bfs_error *error);
void peer_contest_release(peer_contest *contest);

/* Writes a record for each search as it ends. Fails as soon as two disagree on the answer. */
bool peer_contest_run(peer_contest *contest, const char *folder, FILE *records, bfs_error *error);

#endif
