/* What `make peers` can run, and the goals it judges. Each table ends with a row of zeros. */
#ifndef PEERS_TABLES_H
#define PEERS_TABLES_H

#include "peers/peer.h"

/* A list of names is one string, with commas between them. */

typedef struct peer_workload {
    const char *name;
    const char *domain;
    const char *options;    /* as bfs_load_sample takes them */
    const char *contenders; /* those that run unless others are asked for; NULL for all */
    uint64_t edges; /* if not 0, the loading of a list of so many is timed, and not the search */
} peer_workload;

typedef struct peer_contender {
    const char *name;
    const char *summary;
    peer_function *explore;   /* NULL for our engine of that name */
    bool is_loader;           /* it runs on the workloads with `edges`, and on no others */
    peer_load_function *load; /* NULL for our loader */
} peer_contender;

typedef enum peer_goal_kind {
    PEER_SPEEDUP,  /* the baseline's time over the subject's is at least the bound */
    PEER_OVERHEAD, /* the subject's time over the baseline's is at most the bound */
    PEER_MEMORY    /* the subject's peak resident bytes are under the bound */
} peer_goal_kind;

typedef struct peer_goal {
    const char *workloads;
    const char *subject;
    const char *baselines; /* the fastest of those that ran is the baseline */
    peer_goal_kind kind;
    double bound;
} peer_goal;

extern const peer_workload peer_workloads[];
extern const peer_contender peer_contenders[];
extern const peer_goal peer_goals[];
extern const char peer_default_workloads[];
extern const char peer_tiny_workloads[];

/* A list that is NULL holds every name. */
bool peer_list_has(const char *list, const char *name);

#endif
