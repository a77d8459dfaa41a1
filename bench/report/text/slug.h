/* Names that are safe in a path, in gnuplot and in LaTeX, made from any text. */
#ifndef REPORT_TEXT_SLUG_H
#define REPORT_TEXT_SLUG_H

#include "common/names.h"

/* The slugs given out so far. */
typedef name_list slug_book;

/* Lower-case letters and digits between single hyphens; never empty, and new to the book. */
const char *slug_make(memory_pool *pool, slug_book *book, const char *text);

/* Keeps a name that was made otherwise from being given out, in either letter case. */
void slug_reserve(memory_pool *pool, slug_book *book, const char *name);

#endif
