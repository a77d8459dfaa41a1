/* The table of `--engines`: a row for each engine's search of one case. */
#ifndef CLI_ENGINE_TABLE_H
#define CLI_ENGINE_TABLE_H

#include "cli/case.h"

/* Prints to standard output, with notes on the times and on the engines that were left out. */
void cli_print_engine_table(const cli_case *searched);

#endif
