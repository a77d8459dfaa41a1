/* The outcome of one case: its line for `--brief`, its message and its exit status. */
#ifndef CLI_VERDICT_H
#define CLI_VERDICT_H

#include "cli/search_options.h"

void cli_print_brief(const bfs_instance *instance, bfs_mode mode, const bfs_result *result);

/* Says on standard error why there is no answer, if there is none. */
cli_exit cli_judge(const cli_search_options *options, const bfs_instance *instance, bool names_case,
                   const bfs_result *result);

#endif
