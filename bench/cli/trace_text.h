/* The traces of a case, for people. */
#ifndef CLI_TRACE_TEXT_H
#define CLI_TRACE_TEXT_H

#include "cli/case.h"

/* Traces each engine's search and prints it. A trace that is the same as an earlier one is named
 * instead. Says on standard error why one has failed. */
cli_exit cli_print_traces(const cli_case *searched, FILE *out);

#endif
