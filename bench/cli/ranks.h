/* The program as one of mpirun's ranks. Rank 0 leads: it alone prints, writes files and has an exit
 * status. Without mpirun there is only the leader, and all of this does nothing. */
#ifndef CLI_RANKS_H
#define CLI_RANKS_H

#include "bfsbench/search.h"
#include "cli/command.h"

/* Joins the other ranks, if there are any. `engine` is as the user wrote it, or NULL. A rank that
 * has joined must leave, whatever happens. */
void cli_join_ranks(const char *engine);

/* Returns this rank's exit status, which for the leader covers what befell the others. */
cli_exit cli_leave_ranks(cli_exit status);

bool cli_is_leader(void);

/* Puts the cluster into the limits. A default memory limit is divided among a machine's ranks.
 * False if there are several ranks, and the engine is not for them. */
bool cli_limit_to_rank(const char *engine, bool has_default_memory, bfs_limits *limits,
                       bfs_error *error);

/* Gives every rank the leader's standard input. False if they cannot go on; leaving says why. */
bool cli_share_input(void);

/* Must come before each search, and returns whether all ranks are about to do the same one. If
 * not, leaving says why. */
bool cli_meet_ranks(const char *engine, const char *instance_name, const bfs_space *space,
                    const bfs_query *query);

#endif
