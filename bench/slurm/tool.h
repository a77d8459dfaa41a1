/* Running one of Slurm's commands. */
#ifndef SLURM_TOOL_H
#define SLURM_TOOL_H

#include "bfsbench/base.h"

#include <jansson.h>

/* Appends a word of any bytes to an array that has its first. If memory runs out, the array is
 * emptied and stays so, which slurm_tool_run reports. */
void slurm_tool_add(json_t *words, const char *format, ...) BFS_PRINTF(2);

/* False, with what to install, if the command is not on PATH. */
bool slurm_tool_check(const char *name, bfs_error *error);

/* Runs the words without a shell, and takes them over. Returns the command's output, to be freed,
 * or NULL if it failed. Its own complaints go straight to standard error. */
char *slurm_tool_run(json_t *words, bfs_error *error);

#endif
