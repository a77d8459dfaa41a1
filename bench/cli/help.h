/* The help, made from the tables of commands, domains and options. */
#ifndef CLI_HELP_H
#define CLI_HELP_H

#include "cli/command.h"

/* For the program, for a command, or for a command on a domain, as far as these are not NULL. */
void cli_print_help(const cli_command *command, const bfs_domain *domain);

/* A table, which may be NULL, as "--name VALUE" or as an engine takes it, "name=VALUE". */
void cli_print_options(const bfs_option *options);
void cli_print_engine_options(const bfs_option *options);

/* An indented name, with its meaning in the column where the help of options stands. */
void cli_print_term(const char *name, const char *meaning);

#endif
