/* Test support: reads what `--json` printed. */
#ifndef TESTS_COMMAND_RECORDS_H
#define TESTS_COMMAND_RECORDS_H

#include "tests/command.h"

#include <jansson.h>

/* Runs a line of sh, expects the exit status, and returns the one record that it printed. */
json_t *command_record(const char *line, int status);

/* The record that is the whole of `text`, on one line. */
json_t *parse_record(const char *text);

/* `expected` is JSON with ' for ". Each of its fields must be in the record, with that value. */
void assert_fields(const json_t *record, const char *expected);

/* Runs a line of sh and expects the exit status and the whole of standard output. */
void assert_prints(const char *line, int status, const char *out);

#endif
