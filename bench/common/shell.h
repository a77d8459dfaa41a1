/* Commands that are written for a POSIX shell to read. */
#ifndef COMMON_SHELL_H
#define COMMON_SHELL_H

#include <stdio.h>

/* In quotes if it needs them. */
void shell_print_word(const char *word, FILE *out);

#endif
