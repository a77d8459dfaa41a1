/* A table as a part of report.html. */
#include "report/tables/table.h"
#include "report/text/escape.h"

static void write_cell(const char *tag, const table_column *column, const char *text, FILE *out) {
    if (column->heading != NULL) {
        fprintf(out, "<%s%s>", tag, column->aligns_right ? " class=\"number\"" : "");
        escape_html(text, out);
        fprintf(out, "</%s>", tag);
    }
}

static void write_row(const table *self, size_t row, size_t shown_columns, FILE *out) {
    if (self->rows[row].section != NULL) {
        fprintf(out, "<tr><th class=\"section\" colspan=\"%zu\">", shown_columns);
        escape_html(self->rows[row].section, out);
        fputs("</th></tr>\n", out);
    }
    fputs("<tr>", out);
    for (size_t column = 0; column < self->column_count; column++) {
        write_cell("td", &self->columns[column], table_get(self, row, column).shown, out);
    }
    fputs("</tr>\n", out);
}

void table_write_html(const table *self, FILE *out) {
    if (self->note != NULL) {
        fputs("<p class=\"note\">", out);
        escape_html(self->note, out);
        fputs("</p>\n", out);
    }
    fputs("<div class=\"scrolls\"><table>\n<thead><tr>", out);
    size_t shown_columns = 0;
    for (size_t column = 0; column < self->column_count; column++) {
        write_cell("th", &self->columns[column], self->columns[column].heading, out);
        shown_columns += self->columns[column].heading != NULL;
    }
    fputs("</tr></thead>\n<tbody>\n", out);
    for (size_t row = 0; row < self->row_count; row++) {
        write_row(self, row, shown_columns, out);
    }
    fputs("</tbody>\n</table></div>\n", out);
}
