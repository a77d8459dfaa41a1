/* Subscripts and superscripts in an author's names and titles.
 *
 * They travel inside the text as bytes that UTF-8 never uses, so no other text can hold them,
 * and each format's escaping turns them into its own notation.
 */
#ifndef REPORT_TEXT_MARKUP_H
#define REPORT_TEXT_MARKUP_H

#include "common/pool.h"

typedef enum markup_mark {
    MARKUP_NONE,
    MARKUP_BEGIN_SUBSCRIPT = 0xf8,
    MARKUP_END_SUBSCRIPT,
    MARKUP_BEGIN_SUPERSCRIPT,
    MARKUP_END_SUPERSCRIPT
} markup_mark;

/* Marks the character after each _ or ^, or all that stands in braces there. */
const char *markup_read(memory_pool *pool, const char *text);

markup_mark markup_mark_of(char byte);
bool markup_is_in(const char *text);

#endif
