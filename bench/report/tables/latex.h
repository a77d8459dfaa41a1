/* Text and numbers for LaTeX. Nothing written here needs a package, but for booktabs in tables. */
#ifndef REPORT_TABLES_LATEX_H
#define REPORT_TABLES_LATEX_H

#include "report/tables/table.h"

/* Lines that keep pdfLaTeX from stopping at a character of `text` that it has no glyph for: it
 * prints the code point instead. XeLaTeX and LuaLaTeX take no notice of them. */
void latex_write_fallbacks(const char *text, FILE *out);

void latex_write_text(const char *text, FILE *out);
void latex_write_cell(table_cell cell, FILE *out);

/* Defines \bfs{LABEL/ROW/COLUMN} for each number in the tables' named rows. */
void latex_begin_macros(FILE *out);
void latex_write_macros(const table *const *tables, size_t count, FILE *out);

#endif
