/* Text as one word of a POSIX shell. */
#ifndef TEXT_SHELL_H
#define TEXT_SHELL_H

#include "bfsbench/text.h"

typedef void bfs_span_writer(void *context, bfs_span piece);

/* Hands the word to `write` piece by piece, in quotes if it needs them. */
void bfs_write_shell_word(const char *word, bfs_span_writer *write, void *context);

#endif
