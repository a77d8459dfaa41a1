/* The command line, checked against the tables of its command and its domain. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include "cli/command.h"

typedef struct cli_settings {
    bfs_setting *items;
    size_t count;
} cli_settings;

/* The strings belong to argv or to the tables. */
struct cli_arguments {
    const cli_command *command; /* with --help or --version, this and the domain may be NULL */
    const bfs_domain *domain;
    const char **operands;
    size_t operand_count;
    cli_settings settings; /* of the command's options and the general ones */
    cli_settings domain_settings;
};

/* The arguments must be released, whatever the outcome. */
bool cli_parse(int count, char **words, cli_arguments *arguments, bfs_error *error);
void cli_release(cli_arguments *arguments);

/* The value of one of the command's options, or NULL if it was not given. */
const char *cli_value(const cli_arguments *arguments, const char *name);
bool cli_flag(const cli_arguments *arguments, const char *name);

/* A request for the instances that the domain's options and the file, if any, describe. */
bfs_request cli_request(const cli_arguments *arguments, bfs_mode mode);

#endif
