/* The library's quoting, on a stream. */
#include "common/shell.h"

#include "text/shell.h"

static void print_piece(void *out, bfs_span piece) {
    fwrite(piece.start, 1, piece.length, out);
}

void shell_print_word(const char *word, FILE *out) {
    bfs_write_shell_word(word, print_piece, out);
}
