/* Quoting for a shell. Single quotes protect everything but themselves. */
#include "text/shell.h"

#include <string.h>

void bfs_write_shell_word(const char *word, bfs_span_writer *write, void *context) {
    static const char plain[] =
        "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-+.,/:";
    const bool is_plain = word[0] != '\0' && word[strspn(word, plain)] == '\0';
    const bfs_span quote = bfs_span_of(is_plain ? "" : "'");
    write(context, quote);
    for (; *word != '\0'; word++) {
        write(context, *word == '\'' ? bfs_span_of("'\\''") : (bfs_span){word, 1});
    }
    write(context, quote);
}
