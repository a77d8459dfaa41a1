/* The command line of the peers program. */
#ifndef PEERS_CHOICES_H
#define PEERS_CHOICES_H

#include "common/fingerprint.h"
#include "peers/tables.h"

enum {
    PEER_MAX_PROGRAMS = 16,
    PEER_MAX_REPETITIONS = 99,
    PEER_REPEAT_BELOW_SECONDS = 30
};

/* The user's binary for a contender. */
typedef struct peer_program {
    const peer_contender *contender;
    const char *path;
    const char *version; /* as the user states it, or NULL */
    fingerprint hash;
} peer_program;

typedef struct peer_choices {
    const char *workloads;
    const char *contenders; /* NULL: each workload's own */
    uint64_t repetitions;
    const char *out;
    peer_program programs[PEER_MAX_PROGRAMS];
    size_t program_count;
    bool wants_help;
} peer_choices;

bool peer_parse_choices(int count, char **arguments, peer_choices *choices, bfs_error *error);
void peer_print_help(void);

bool peer_is_chosen(const peer_choices *choices, const peer_workload *workload);

/* The position among the programs, or `program_count` if the contender has none. */
size_t peer_find_program(const peer_choices *choices, const peer_contender *contender);

#endif
