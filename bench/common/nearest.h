/* Advice for a mistyped name: the nearest of the names on offer, or else all of them. */
#ifndef COMMON_NEAREST_H
#define COMMON_NEAREST_H

#include "bfsbench/base.h"

/* Set the first two members and zero the rest. */
typedef struct nearest_name {
    const char *typed;
    const char *prefix; /* shown before each name */
    const char *best;
    size_t best_edits;
    char advice[BFS_MESSAGE_CAPACITY];
} nearest_name;

void nearest_offer(nearest_name *nearest, const char *name);

/* "did you mean solve?" or "choose from solve, explore, ...". */
const char *nearest_advice(nearest_name *nearest);

#endif
