/* The outcome of one case: its line for `--brief`, its messages and its exit status. */
#ifndef CLI_VERDICT_H
#define CLI_VERDICT_H

#include "cli/case.h"

void cli_print_brief(const cli_case *searched);

/* Says on standard error why an engine has no answer, and where the engines disagree. */
cli_exit cli_judge(const cli_case *searched, bool names_case);

#endif
