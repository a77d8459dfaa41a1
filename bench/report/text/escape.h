/* Keeps a user's UTF-8 text plain text in each format. A control character becomes a space. */
#ifndef REPORT_TEXT_ESCAPE_H
#define REPORT_TEXT_ESCAPE_H

#include <stdio.h>

void escape_plain(const char *text, size_t length, FILE *out);
void escape_html(const char *text, FILE *out);
void escape_markdown(const char *text, FILE *out);

/* A string literal, with its quotes. It must be drawn `noenhanced`, and never as a tic's label,
 * which gnuplot reads as a format. */
void escape_gnuplot(const char *text, FILE *out);

/* The columns that `text` takes on a terminal, and how many of its bytes fit in `columns`. */
size_t escape_width(const char *text);
size_t escape_fitting_length(const char *text, size_t columns);

#endif
