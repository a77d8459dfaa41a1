/* Quoting for the terminal, HTML, Markdown and gnuplot, and the width of text. */
#include "report/text/escape.h"

#include "report/text/markup.h"

#include <string.h>

/* What stands for each mark, in the order of markup_mark. */
static const char *const PLAIN_MARKS[] = {"_", "", "^", ""};
static const char *const HTML_MARKS[] = {"<sub>", "</sub>", "<sup>", "</sup>"};
static const char *const GNUPLOT_MARKS[] = {"_{", "}", "^{", "}"};

static const char WORD_JOINER[] = "\u2060";

static void put_visibly(char byte, const char *const *marks, FILE *out) {
    const unsigned char code = (unsigned char)byte;
    if (markup_mark_of(byte) != MARKUP_NONE) {
        fputs(marks[code - MARKUP_BEGIN_SUBSCRIPT], out);
    } else {
        fputc(code < ' ' || code == 0x7f ? ' ' : code, out);
    }
}

void escape_plain(const char *text, size_t length, FILE *out) {
    for (size_t i = 0; i < length; i++) {
        put_visibly(text[i], PLAIN_MARKS, out);
    }
}

void escape_html(const char *text, FILE *out) {
    for (; *text != '\0'; text++) {
        if (strchr("&<>\"'", *text) != NULL) {
            fprintf(out, "&#%d;", *text);
        } else {
            put_visibly(*text, HTML_MARKS, out);
        }
    }
}

void escape_markdown(const char *text, FILE *out) {
    for (; *text != '\0'; text++) {
        if (strchr("\\`*_[]<>&|~#$", *text) != NULL) {
            fputc('\\', out);
        }
        put_visibly(*text, HTML_MARKS, out);
    }
}

/* gnuplot expands commands and macros before it reads octal escapes. Enhanced text reads such
 * escapes once more, and only that way does its SVG quote an ampersand. */
static void put_in_gnuplot(char byte, bool is_enhanced, FILE *out) {
    if (is_enhanced && strchr("_^{}&@~\\/*", byte) != NULL) {
        fprintf(out, "\\134%03o", (unsigned)byte);
    } else if (strchr("`@\\", byte) != NULL) {
        fprintf(out, "\\%o", (unsigned)byte);
    } else if (byte == '"') {
        fputs("\\\"", out);
    } else {
        put_visibly(byte, GNUPLOT_MARKS, out);
    }
}

void escape_gnuplot(const char *text, bool is_enhanced, FILE *out) {
    /* Without a brace or the like, cairo would not read the text as enhanced at all. */
    fputs(is_enhanced && *text != '\0' ? "\"{}" : "\"", out);
    for (; *text != '\0'; text++) {
        put_in_gnuplot(*text, is_enhanced, out);
        /* Its SVG would take either pair for the start of a character's number. */
        if (strncmp(text, "&#", 2) == 0 || strncmp(text, "\\U", 2) == 0) {
            fputs(WORD_JOINER, out);
        }
    }
    fputc('"', out);
}

/* Told from a character's first byte, whatever the locale: from U+3000 on, scripts are mostly
 * double width. The bytes that continue a character add nothing. */
static size_t byte_width(char byte) {
    unsigned char code = (unsigned char)byte;
    if (markup_mark_of(byte) != MARKUP_NONE) {
        return strlen(PLAIN_MARKS[code - MARKUP_BEGIN_SUBSCRIPT]);
    }
    if ((code & 0xc0) == 0x80) {
        return 0;
    }
    return code >= 0xe3 ? 2 : 1;
}

size_t escape_width(const char *text) {
    size_t width = 0;
    for (; *text != '\0'; text++) {
        width += byte_width(*text);
    }
    return width;
}

size_t escape_fitting_length(const char *text, size_t columns) {
    size_t length = 0;
    while (text[length] != '\0' && byte_width(text[length]) <= columns) {
        columns -= byte_width(text[length++]);
    }
    return length;
}

size_t escape_fitting_words(const char *text, size_t columns) {
    const size_t length = escape_fitting_length(text, columns);
    const char *space = text[length] != '\0' ? memrchr(text, ' ', length + 1) : NULL;
    return space != NULL && space > text ? (size_t)(space - text) : length;
}
