/* A table as GitHub's Markdown, with a heading and a table for each section. */
#include "report/tables/table.h"
#include "report/text/escape.h"

static void write_header(const table *self, FILE *out) {
    fputc('\n', out);
    for (size_t column = 0; column < self->column_count; column++) {
        if (self->columns[column].heading != NULL) {
            fprintf(out, "| %s ", self->columns[column].heading);
        }
    }
    fputs("|\n", out);
    for (size_t column = 0; column < self->column_count; column++) {
        if (self->columns[column].heading != NULL) {
            fputs(self->columns[column].aligns_right ? "| ---: " : "| --- ", out);
        }
    }
    fputs("|\n", out);
}

static void write_row(const table *self, size_t row, FILE *out) {
    for (size_t column = 0; column < self->column_count; column++) {
        if (self->columns[column].heading != NULL) {
            fputs("| ", out);
            escape_markdown(table_get(self, row, column).shown, out);
            fputc(' ', out);
        }
    }
    fputs("|\n", out);
}

void table_write_markdown(const table *self, FILE *out) {
    fprintf(out, "# %s\n", self->title);
    if (self->note != NULL) {
        fprintf(out, "\n%s\n", self->note);
    }
    for (size_t row = 0; row < self->row_count; row++) {
        const char *section = self->rows[row].section;
        if (section != NULL) {
            fputs("\n## ", out);
            escape_markdown(section, out);
            fputc('\n', out);
        }
        if (section != NULL || row == 0) {
            write_header(self, out);
        }
        write_row(self, row, out);
    }
}
