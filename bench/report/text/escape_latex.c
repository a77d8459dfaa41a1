/* Quoting for LaTeX. */
#include "report/text/escape.h"
#include "report/text/markup.h"

#include <string.h>

/* The length of the UTF-8 character at `text`, and its code point. */
static int decode(const char *text, unsigned *code) {
    const unsigned char lead = (unsigned char)*text;
    const int length = markup_mark_of(*text) != MARKUP_NONE
                           ? 1
                           : 1 + (lead >= 0xc0) + (lead >= 0xe0) + (lead >= 0xf0);
    int read = 1;
    *code = length == 1 ? lead : lead & (0x7fU >> length);
    for (; read < length && text[read] != '\0'; read++) {
        *code = *code << 6 | ((unsigned char)text[read] & 0x3fU);
    }
    return read;
}

void escape_latex_fallbacks(const char *text, FILE *out) {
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
    static const char *const marks[] = {"\\textsubscript{", "}", "\\textsuperscript{", "}"};
    const unsigned char code = (unsigned char)character;
    if (markup_mark_of(character) != MARKUP_NONE) {
        return marks[code - MARKUP_BEGIN_SUBSCRIPT];
    }
    if (code < ' ') {
        return " ";
    }
    return code < 128 ? spellings[code] : NULL;
}

void escape_latex(const char *text, FILE *out) {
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
