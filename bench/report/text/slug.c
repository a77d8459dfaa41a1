/* Making slugs, and telling namesakes apart. */
#include "report/text/slug.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_SLUG = 96
};

static const char *reduce(memory_pool *pool, const char *text) {
    char *slug = pool_allocate(pool, LONGEST_SLUG + 2, 1);
    size_t length = 0;
    bool is_parted = false;
    for (; *text != '\0' && length < LONGEST_SLUG; text++) {
        unsigned char byte = (unsigned char)*text;
        if (!isascii(byte) || !isalnum(byte)) {
            is_parted = length > 0;
            continue;
        }
        if (is_parted) {
            slug[length++] = '-';
            is_parted = false;
        }
        slug[length++] = (char)tolower(byte);
    }
    return length > 0 ? slug : "label";
}

/* Namesakes are numbered after a double hyphen, which no slug has. */
const char *slug_make(memory_pool *pool, slug_book *book, const char *text) {
    const char *slug = reduce(pool, text);
    size_t namesakes = 0;
    for (size_t i = 0; i < book->count; i++) {
        namesakes += strcmp(book->slugs[i], slug) == 0;
    }
    book->slugs = pool_extend(pool, book->slugs, book->count, sizeof *book->slugs);
    book->slugs[book->count++] = slug;
    return namesakes == 0 ? slug : pool_format(pool, "%s--%zu", slug, namesakes + 1);
}
