/* Reads x_1 and x^{10}. */
#include "report/text/markup.h"

#include <string.h>

markup_mark markup_mark_of(char byte) {
    const unsigned char code = (unsigned char)byte;
    const bool is_mark = code >= MARKUP_BEGIN_SUBSCRIPT && code <= MARKUP_END_SUPERSCRIPT;
    return is_mark ? (markup_mark)code : MARKUP_NONE;
}

bool markup_is_in(const char *text) {
    while (*text != '\0' && markup_mark_of(*text) == MARKUP_NONE) {
        text++;
    }
    return *text != '\0';
}

static size_t character_length(const char *text) {
    size_t length = 1;
    while (((unsigned char)text[length] & 0xc0) == 0x80) {
        length++;
    }
    return length;
}

const char *markup_read(memory_pool *pool, const char *text) {
    char *marked = pool_allocate(pool, 2 * strlen(text) + 1, 1);
    char *end = marked;
    while (*text != '\0') {
        const char sign = *text++;
        if ((sign != '_' && sign != '^') || *text == '\0' || *text == ' ') {
            *end++ = sign;
            continue;
        }
        const char *brace = *text == '{' ? strchr(text, '}') : NULL;
        const size_t length = brace != NULL ? (size_t)(brace - ++text) : character_length(text);
        *end++ = (char)(sign == '_' ? MARKUP_BEGIN_SUBSCRIPT : MARKUP_BEGIN_SUPERSCRIPT);
        end = mempcpy(end, text, length);
        *end++ = (char)(sign == '_' ? MARKUP_END_SUBSCRIPT : MARKUP_END_SUPERSCRIPT);
        text += length + (brace != NULL);
    }
    return marked;
}
