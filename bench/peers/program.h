/* Calling a user's binary and reading what it prints. */
#ifndef PEERS_PROGRAM_H
#define PEERS_PROGRAM_H

#include "bfsbench/text.h"
#include "peers/job.h"

enum {
    PEER_MAX_WORDS = 12
};

/* The first words of a line. Those that it lacks are empty. */
typedef struct peer_line {
    const char *text; /* all of it */
    bfs_span words[PEER_MAX_WORDS];
    size_t count;
} peer_line;

/* False if the line begins like one of the program's reports, but cannot be read. */
typedef bool peer_line_reader(void *context, const peer_line *line);

/* Runs the job's program on one thread, notes its peak memory, and passes on each line of its
 * standard output. `arguments` begins with the program and ends with NULL. */
bool peer_call(peer_job *job, const char *const *arguments, peer_line_reader *read, void *context);

/* Reads a time, which is finite and not negative. */
bool peer_read_seconds(bfs_span word, double *seconds);

/* Fails with advice unless the job's time is above zero. `line` is the form that was expected. */
bool peer_check_time(peer_job *job, const char *line);

#endif
