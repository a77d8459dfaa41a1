/* A table as booktabs tabulars, one a section. The float and its caption are the author's. */
#include "report/tables/latex.h"
#include "report/text/escape.h"

/* A column that is empty throughout only takes room. */
static bool is_shown(const table *self, size_t column) {
    bool has_text = false;
    for (size_t row = 0; !has_text && row < self->row_count; row++) {
        has_text = table_get(self, row, column).shown[0] != '\0';
    }
    return has_text && self->columns[column].heading != NULL;
}

/* `row` is NULL for the headings. */
static void write_row(const table *self, const bool *shown, const size_t *row, FILE *out) {
    const char *separator = "";
    for (size_t column = 0; column < self->column_count; column++) {
        if (shown[column]) {
            fputs(separator, out);
            latex_write_cell(row != NULL ? table_get(self, *row, column)
                                         : table_text(self->columns[column].heading),
                             out);
            separator = " & ";
        }
    }
    fputs(" \\\\\n", out);
}

static const char *banner_of(const table *self) {
    return self->is_declared ? self->title : self->rows[0].section;
}

static void write_head(const table *self, const bool *shown, FILE *out) {
    size_t width = 0;
    fputs("\\begin{tabular}{@{}", out);
    for (size_t column = 0; column < self->column_count; column++) {
        if (shown[column]) {
            fputc(self->columns[column].aligns_right ? 'r' : 'l', out);
            width++;
        }
    }
    fputs("@{}}\n\\toprule\n", out);
    if (banner_of(self) != NULL) {
        fprintf(out, "\\multicolumn{%zu}{@{}l}{", width);
        escape_latex(banner_of(self), out);
        fputs("} \\\\\n\\midrule\n", out);
    }
    write_row(self, shown, NULL, out);
    fputs("\\midrule\n", out);
}

static void write_section(const table *self, FILE *out) {
    bool *shown = pool_allocate(self->pool, self->column_count, sizeof *shown);
    escape_latex_fallbacks(banner_of(self) != NULL ? banner_of(self) : "", out);
    for (size_t column = 0; column < self->column_count; column++) {
        shown[column] = is_shown(self, column);
        escape_latex_fallbacks(shown[column] ? self->columns[column].heading : "", out);
        for (size_t row = 0; shown[column] && row < self->row_count; row++) {
            const table_cell cell = table_get(self, row, column);
            escape_latex_fallbacks(cell.is_number ? "" : cell.shown, out);
        }
    }
    if (self->fits_line) {
        fputs("{\\setlength{\\tabcolsep}{4pt}%\n"
              "\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n",
              out);
    }
    write_head(self, shown, out);
    for (size_t row = 0; row < self->row_count; row++) {
        write_row(self, shown, &row, out);
    }
    fputs("\\bottomrule\n\\end{tabular}%\n", out);
    fputs(self->fits_line ? "}}%\n" : "", out);
}

void table_write_latex(const table *self, FILE *out) {
    for (size_t first = 0; first < self->row_count;) {
        const table section = table_section_at(self, first);
        fputs(first > 0 ? "\\par\\bigskip\n" : "", out);
        write_section(&section, out);
        first += section.row_count;
    }
}
