/* The command line of the peers program. */
#ifndef PEERS_CHOICES_H
#define PEERS_CHOICES_H

#include "bfsbench/base.h"

typedef struct peer_choices {
    const char *workloads;
    const char *contenders; /* NULL: each workload's own */
    uint64_t repetitions;
    const char *out;
    bool wants_help;
} peer_choices;

bool peer_parse_choices(int count, char **arguments, peer_choices *choices, bfs_error *error);
void peer_print_help(void);

#endif
