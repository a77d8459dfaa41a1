/* A table as CSV (RFC 4180, with plain line feeds): every column, with exact values. */
#include "report/table.h"

#include <string.h>

/* A spreadsheet would run such text as a formula, unless an apostrophe comes first. */
static bool looks_like_formula(const char *text) {
    return text[0] != '\0' && strchr("=+-@\t\r", text[0]) != NULL;
}

static void write_field(table_cell cell, FILE *out) {
    bool guarded = !cell.is_number && looks_like_formula(cell.exact);
    if (!guarded && strpbrk(cell.exact, ",;\"\t\r\n") == NULL) {
        fputs(cell.exact, out);
        return;
    }
    fputs(guarded ? "\"'" : "\"", out);
    for (const char *next = cell.exact; *next != '\0'; next++) {
        if (*next == '"') {
            fputc('"', out);
        }
        fputc(*next, out);
    }
    fputc('"', out);
}

void table_write_csv(const table *self, FILE *out) {
    for (size_t line = 0; line <= self->row_count; line++) {
        for (size_t column = 0; column < self->column_count; column++) {
            write_field(line == 0 ? table_text(self->columns[column].key)
                                  : table_get(self, line - 1, column),
                        out);
            fputc(column + 1 < self->column_count ? ',' : '\n', out);
        }
    }
}
