/* Test support: the checker in this process, with its output kept. */
#ifndef TESTS_VERDICT_H
#define TESTS_VERDICT_H

#include "check/checker.h"
#include "tests/command.h"

typedef struct hearing {
    checker checker;
    char *text;
    size_t length;
} hearing;

/* It points into itself, so it must not be copied. */
void hearing_open(hearing *self, const bfs_engine *const *engines, double patience);

/* Returns what was printed, to be freed. */
char *hearing_close(hearing *self);

#endif
