/* Test support: a folder of made-up records, and a report on it. */
#ifndef TESTS_REPORT_FIXTURE_H
#define TESTS_REPORT_FIXTURE_H

#include "tests/command.h"

/* Appends a record to the folder's runs.jsonl. `parameters` and `fields` are members of JSON
 * objects, without the braces; `fields` replace those of a solved run labelled "demo". */
void fixture_add(const file_path *folder, const char *engine, const char *parameters,
                 const char *fields);

/* Runs `bfsbench report`. Most tests read only text, and are quicker where gnuplot is not found. */
command_result fixture_report(const file_path *folder, bool with_gnuplot);

/* The same, without gnuplot, where it must succeed. */
void fixture_report_text(const file_path *folder);

void assert_file_contains(const file_path *folder, const char *name, const char *part);
void assert_file_lacks(const file_path *folder, const char *name, const char *part);
bool fixture_has_file(const file_path *folder, const char *name);

#endif
