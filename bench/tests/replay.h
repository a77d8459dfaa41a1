/* Test support: gives inputs to the fuzz targets, and checks what comes of them. */
#ifndef TESTS_REPLAY_H
#define TESTS_REPLAY_H

#include "tests/command.h"
#include "tests/fuzz/fuzz.h"

typedef struct replay_row {
    const char *target;
    bfs_span input;
    const char *expected; /* a part of the answer or the refusal */
} replay_row;

/* A string literal, which may hold NULs. */
#define BYTES(literal)                                                                             \
    { literal, sizeof(literal) - 1 }

/* What the target wrote, to be freed. */
char *replay(const char *target, bfs_span input);
void replay_rows(const replay_row *rows, size_t count);

/* A group's setup, which moves into a scratch folder. scratch_teardown goes with it. */
int replay_setup(void **state);

#endif
