/* The completion for bash, made from the tables of commands, domains, engines and options. */
#ifndef CLI_COMPLETION_H
#define CLI_COMPLETION_H

/* The text of scripts/install/completion.bash, which the build puts into the program. */
extern const char embedded_completion[];

void cli_print_completion(void);

#endif
