/* Test support: lines of sh in a scratch folder, for the tests of `bfsbench run`. */
#ifndef TESTS_RUN_STEPS_H
#define TESTS_RUN_STEPS_H

#include "tests/command.h"

/* Twelve runs: two engines, twice, on three instances at depth 5. */
#define PUZZLES                                                                                    \
    "[experiment]\nengines = ring bidir\nrepetitions = 2\ntime-limit = 30s\n"                      \
    "[instances p]\ndomain = sliding\nsize = 3x3\ndepth = 5\nseeds = 1..3\n"

/* `message` is part of standard error. */
void step_expect(void **state, const char *line, int status, const char *message);
void step_check(void **state, const char *line);

/* How many records of out/runs.jsonl hold the text. */
int step_count(void **state, const char *part);

#endif
