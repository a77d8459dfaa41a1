/* A case for people, on standard output: the picture, the answer, the costs and the layers. */
#ifndef CLI_PLAIN_H
#define CLI_PLAIN_H

#include "cli/case.h"

/* The case's name and its picture. */
void cli_print_board(const cli_case *searched);

/* The rest. False if memory runs out. */
bool cli_print_findings(const cli_case *searched);

#endif
