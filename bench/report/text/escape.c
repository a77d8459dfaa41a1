/* Quoting for each output format, and the width of text. */
#include "report/text/escape.h"

#include <string.h>

static int visible(char byte) {
    unsigned char code = (unsigned char)byte;
    return code < ' ' || code == 0x7f ? ' ' : code;
}

void escape_plain(const char *text, size_t length, FILE *out) {
    for (size_t i = 0; i < length; i++) {
        fputc(visible(text[i]), out);
    }
}

void escape_html(const char *text, FILE *out) {
    for (; *text != '\0'; text++) {
        if (strchr("&<>\"'", *text) != NULL) {
            fprintf(out, "&#%d;", *text);
        } else {
            fputc(visible(*text), out);
        }
    }
}

void escape_markdown(const char *text, FILE *out) {
    for (; *text != '\0'; text++) {
        if (strchr("\\`*_[]<>&|~#$", *text) != NULL) {
            fputc('\\', out);
        }
        fputc(visible(*text), out);
    }
}

void escape_gnuplot(const char *text, FILE *out) {
    fputc('"', out);
    for (; *text != '\0'; text++) {
        if (strchr("`@\\", *text) != NULL) {
            /* gnuplot expands commands and macros before it reads octal escapes. */
            fprintf(out, "\\%o", (unsigned)*text);
        } else if (*text == '"') {
            fputs("\\\"", out);
        } else if (text[0] == '&' && text[1] == '#') {
            /* Its SVG would take these for a character reference; a word joiner parts them. */
            fputs("&\u2060", out);
        } else {
            fputc(visible(*text), out);
        }
    }
    fputc('"', out);
}

/* Told from a character's first byte, whatever the locale: from U+3000 on, scripts are mostly
 * double width. The bytes that continue a character add nothing. */
static size_t byte_width(char byte) {
    unsigned char code = (unsigned char)byte;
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
