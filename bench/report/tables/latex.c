/* Quoting for LaTeX, and the macros for the numbers that a text quotes. */
#include "report/tables/latex.h"

#include <string.h>

static const char MICRO[] = "\u00b5";

/* The length of the UTF-8 character at `text`, and its code point. */
static int decode(const char *text, unsigned *code) {
    const unsigned char lead = (unsigned char)*text;
    const int length = 1 + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    int read = 1;
    *code = length == 1 ? lead : lead & (0x7fU >> length);
    for (; read < length && text[read] != '\0'; read++) {
        *code = *code << 6 | ((unsigned char)text[read] & 0x3fU);
    }
    return read;
}

void latex_write_fallbacks(const char *text, FILE *out) {
    while (*text != '\0') {
        unsigned code = 0;
        const int length = decode(text, &code);
        if (length > 1) {
            fprintf(out,
                    "\\ifcsname u8:\\detokenize{%.*s}\\endcsname\\else\\expandafter\\gdef"
                    "\\csname u8:\\detokenize{%.*s}\\endcsname{[U+%04X]}\\fi%%\n",
                    length, text, length, text, code);
        }
        text += length;
    }
}

/* Brackets and stars would be read as arguments of the \\ before them. */
static const char *spelling_of(char character) {
    static const char *const spellings[128] = {
        ['\\'] = "\\textbackslash{}",
        ['{'] = "\\{",
        ['}'] = "\\}",
        ['$'] = "\\$",
        ['&'] = "\\&",
        ['#'] = "\\#",
        ['%'] = "\\%",
        ['_'] = "\\_",
        ['^'] = "\\textasciicircum{}",
        ['~'] = "\\textasciitilde{}",
        ['<'] = "\\textless{}",
        ['>'] = "\\textgreater{}",
        ['|'] = "\\textbar{}",
        ['`'] = "\\textasciigrave{}",
        ['"'] = "{\\ttfamily\\char34}",
        ['['] = "{[}",
        [']'] = "{]}",
        ['*'] = "{*}",
        [0x7f] = " ",
    };
    const unsigned char code = (unsigned char)character;
    if (code < ' ') {
        return " ";
    }
    return code < 128 ? spellings[code] : NULL;
}

void latex_write_text(const char *text, FILE *out) {
    for (; *text != '\0'; text++) {
        if (spelling_of(*text) != NULL) {
            fputs(spelling_of(*text), out);
        } else {
            fputc(*text, out);
        }
        if (text[0] == text[1] && strchr("-',", *text) != NULL) {
            fputs("{}", out); /* two of these would make a ligature */
        }
    }
}

void latex_write_cell(table_cell cell, FILE *out) {
    if (!cell.is_number) {
        latex_write_text(cell.shown, out);
        return;
    }
    for (const char *next = cell.shown; *next != '\0'; next++) {
        if (*next == ' ') {
            fputc('~', out);
        } else if (*next == '-') {
            fputs("--", out);
        } else if (strncmp(next, MICRO, strlen(MICRO)) == 0) {
            fputs("\\ensuremath{\\mu}", out); /* the text symbol would bring in a bitmap font */
            next += strlen(MICRO) - 1;
        } else if (*next == 'x' && next[1] == '\0') {
            fputs("\\ensuremath{\\times}", out);
        } else {
            fputc(*next, out);
        }
    }
}

static void define_row(const table *rows, size_t row, FILE *out) {
    for (size_t column = 0; column < rows->column_count; column++) {
        const table_cell cell = table_get(rows, row, column);
        const char *key = rows->columns[column].key;
        if (key == NULL || !cell.is_number) {
            continue;
        }
        fprintf(out, "\\bfsSet{%s/%s/", rows->rows[row].group, rows->rows[row].name);
        for (; *key != '\0'; key++) {
            fputc(*key == '_' ? '-' : *key, out);
        }
        fputs("}{", out);
        latex_write_cell(cell, out);
        fputs("}%\n", out);
    }
}

void latex_begin_macros(FILE *out) {
    fputs(
        "% \\bfs{LABEL/ENGINE/NUMBER}, or \\bfs{LABEL/ENGINE/OTHER/NUMBER} for ENGINE against "
        "OTHER.\n"
        "\\providecommand{\\bfsSet}[2]{\\expandafter\\gdef\\csname bfs/#1\\endcsname{#2}}%\n"
        "\\providecommand{\\bfs}[1]{\\ifcsname bfs/#1\\endcsname\\csname bfs/#1\\endcsname\\else\n"
        "  \\PackageError{bfsbench}{There is no number #1}{macros.tex lists them.}\\fi}%\n",
        out);
}

void latex_write_macros(const table *const *tables, size_t count, FILE *out) {
    for (size_t i = 0; i < count; i++) {
        for (size_t row = 0; row < tables[i]->row_count; row++) {
            if (tables[i]->rows[row].name != NULL) {
                define_row(tables[i], row, out);
            }
        }
    }
}
