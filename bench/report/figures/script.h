/* A figure's gnuplot script: its own variables, and then the text that draws from them. */
#ifndef REPORT_FIGURES_SCRIPT_H
#define REPORT_FIGURES_SCRIPT_H

#include "report/figures/figure.h"

struct script {
    memory_pool *pool;
    FILE *out;
    bool is_enhanced; /* so that an author's markup can show */
};

/* A declared figure's script holds its data, and an automatic one's reads STEM.tsv. */
void script_write(memory_pool *pool, const figure *self, FILE *out);

/* For drawings. A long text is shortened in the middle. An array of texts comes with the width of
 * the widest, as NAME_letters, and its length, as NAME_count. */
void script_define_text(const script *to, const char *name, const char *text);
void script_define_texts(const script *to, const char *name, const name_list *texts);
void script_define_remarks(const script *to, const figure *self);

/* NAME_least and NAME_greatest, which are 1 if they are NAN. */
void script_define_range(const script *to, const char *name, double least, double greatest);

/* For data: a number, "inf" or "nan"; and the start of a series' block. */
const char *script_number(memory_pool *pool, double value);
void script_begin_block(const figure *self, size_t series, FILE *out);

#endif
