/* Judging a finished contest by the table of goals. */
#ifndef PEERS_GOALS_H
#define PEERS_GOALS_H

#include "peers/contest.h"

typedef struct peer_spread {
    double least;
    double median;
    double most;
} peer_spread;

/* There is at least one time. */
peer_spread peer_spread_of(const peer_times *times);

/* A Markdown table with a row for each goal of each workload in the contest, if there is any. */
void peer_write_goals(const peer_contest *contest, FILE *out);

#endif
