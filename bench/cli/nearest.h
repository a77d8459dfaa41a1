/* Advice for a mistyped name: the nearest of the names on offer, or else all of them. */
#ifndef CLI_NEAREST_H
#define CLI_NEAREST_H

#include "bfsbench/base.h"

/* Set the first two members and zero the rest. */
typedef struct cli_nearest {
    const char *typed;
    const char *prefix; /* shown before each name */
    const char *best;
    size_t best_edits;
    char advice[BFS_MESSAGE_CAPACITY];
} cli_nearest;

void cli_nearest_offer(cli_nearest *nearest, const char *name);

/* "did you mean solve?" or "choose from solve, explore, ...". */
const char *cli_nearest_advice(cli_nearest *nearest);

#endif
