/* A trial of another program: its command line, its input, and its answer as a record. */
#ifndef RUN_COMPETITOR_H
#define RUN_COMPETITOR_H

#include "run/trial.h"

/* The work of a child process, on a `trial`: writes one record. */
bool competitor_measure(const void *context, FILE *out);

#endif
