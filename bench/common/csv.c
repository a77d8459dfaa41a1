/* Quoting text for CSV. */
#include "common/csv.h"

#include <stdbool.h>
#include <string.h>

static bool looks_like_formula(const char *text) {
    return text[0] != '\0' && strchr("=+-@\t\r", text[0]) != NULL;
}

void csv_write_text(const char *text, FILE *out) {
    const bool is_guarded = looks_like_formula(text);
    if (!is_guarded && strpbrk(text, ",;\"\t\r\n") == NULL) {
        fputs(text, out);
        return;
    }
    fputs(is_guarded ? "\"'" : "\"", out);
    for (const char *next = text; *next != '\0'; next++) {
        if (*next == '"') {
            fputc('"', out);
        }
        fputc(*next, out);
    }
    fputc('"', out);
}
