/* Keeps a user's UTF-8 text plain text in each format. A control character becomes a space, and
 * only the marks of markup.h mean anything. */
#ifndef REPORT_TEXT_ESCAPE_H
#define REPORT_TEXT_ESCAPE_H

#include <stdbool.h>
#include <stdio.h>

void escape_plain(const char *text, size_t length, FILE *out);
void escape_html(const char *text, FILE *out);
void escape_markdown(const char *text, FILE *out);
void escape_latex(const char *text, FILE *out);

/* Lines that keep pdfLaTeX from stopping at a character of `text` that it has no glyph for: it
 * prints the code point instead. XeLaTeX and LuaLaTeX take no notice of them. */
void escape_latex_fallbacks(const char *text, FILE *out);

/* A string literal, with its quotes, for a label that is drawn `enhanced` or `noenhanced` as said
 * here. It must never be a tic's label, which gnuplot reads as a format. */
void escape_gnuplot(const char *text, bool is_enhanced, FILE *out);

/* The columns that `text` takes on a terminal, and how many of its bytes fit in `columns`. */
size_t escape_width(const char *text);
size_t escape_fitting_length(const char *text, size_t columns);

/* The same, cut after a word where the text has to be cut and that is possible. */
size_t escape_fitting_words(const char *text, size_t columns);

#endif
