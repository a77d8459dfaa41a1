/* Reading what another program printed. */
#ifndef RUN_ANSWER_H
#define RUN_ANSWER_H

#include "record/record.h"

/* The last line that is not blank, as a new string; NULL if there is none. */
char *answer_last_line(FILE *output);

/* Puts the status, the figures and the other numbers of that line into the record. */
bool answer_read(FILE *output, bfs_mode mode, run_record *record, bfs_error *error);

#endif
