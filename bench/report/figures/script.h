/* A figure's gnuplot script: its own variables, and then the text that draws from them. */
#ifndef REPORT_FIGURES_SCRIPT_H
#define REPORT_FIGURES_SCRIPT_H

#include "report/figures/figure.h"

void script_write(memory_pool *pool, const figure *self, FILE *out);

/* For layouts. A long text is shortened in the middle. An array of texts comes with the width of
 * the widest, as NAME_letters. */
void script_define_text(memory_pool *pool, const char *variable, const char *text, FILE *out);
void script_define_texts(memory_pool *pool, const char *name, const char *const *texts,
                         size_t count, FILE *out);
void script_define_remarks(memory_pool *pool, const figure *self, FILE *out);

/* For data files: a number, "inf" or "nan"; and the start of a series' block. */
const char *script_number(memory_pool *pool, double value);
void script_begin_block(const figure *self, size_t series, FILE *out);

#endif
