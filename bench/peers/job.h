/* One measurement of one contender on one workload, and the runners that can make it. */
#ifndef PEERS_JOB_H
#define PEERS_JOB_H

#include "bfsbench/domain.h"
#include "peers/tables.h"

typedef struct peer_measurement {
    double seconds;             /* of a search: with several sources, the mean */
    unsigned searches;          /* that were timed */
    double preparation_seconds; /* 0 if none was timed */
    unsigned threads;
    uint64_t peak_resident_bytes;

    /* The answer. A contender that does not search gives neither. */
    peer_layers layers;
    bool has_distance;
    uint64_t distance;

    char left_out_because[BFS_MESSAGE_CAPACITY]; /* if not empty, nothing was measured */
} peer_measurement;

/* Files without a name, which last from a workload's first search to the end of the run. */
typedef struct peer_input {
    FILE *edges;    /* text for PEER_LOAD_EDGES, and graph_file.h for PEER_KRONECKER */
    FILE *handover; /* the same graph in the form of GAP, which writes it in its first round */
} peer_input;

struct peer_job {
    const peer_workload *workload;
    const peer_contender *contender;
    peer_input input;
    const char *program; /* the user's binary */
    const char *folder;  /* of the run */
    bool is_first_round;

    peer_measurement measurement;
    bfs_error error;
};

peer_runner peer_run_engine; /* reads `engine` and `threads` */
peer_runner peer_run_ranks;  /* reads `threads`, as the number of ranks */
peer_runner peer_run_our_loader;
peer_runner peer_run_puzzle; /* reads `explore` */
peer_runner peer_run_graph;  /* reads `library` */
peer_runner peer_run_loader; /* reads `load` */
peer_runner peer_run_passes; /* reads `pass` */
peer_runner peer_run_driver;
peer_runner peer_run_twsearch;
peer_runner peer_run_gap;

/* measure.c: runs the job in a new process, so that no contender inherits another's heap. The
 * caller frees the layers, whatever the outcome. */
bool peer_measure(peer_job *job);

static inline bool peer_out_of_memory(bfs_error *error) {
    return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
}

#endif
