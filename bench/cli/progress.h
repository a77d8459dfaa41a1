/* A line on standard error that follows a long search, if that is a terminal. */
#ifndef CLI_PROGRESS_H
#define CLI_PROGRESS_H

#include "bfsbench/search.h"

typedef struct cli_progress {
    int shown_length;
} cli_progress;

/* Hooks the line into `limits`. */
void cli_progress_begin(cli_progress *progress, bfs_limits *limits);

/* Wipes it, so that the result starts on a clean line. */
void cli_progress_end(const cli_progress *progress);

#endif
