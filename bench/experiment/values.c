/* Splits the right side of an experiment's line into values, and spells out its ranges. */
#include "experiment/values.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t"

typedef struct value_list {
    values_kind kind;
    json_t *values;
    json_t *seen; /* the same strings, as the keys of an object */
} value_list;

typedef struct range {
    uint64_t first;
    uint64_t last;
    uint64_t step;
} range;

static bool read_whole(const char **text, uint64_t *number) {
    if (!isdigit((unsigned char)**text)) {
        return false;
    }
    char *end = NULL;
    errno = 0;
    *number = strtoull(*text, &end, 10);
    *text = end;
    return errno == 0;
}

/* Takes over `value`. */
static bool add_value(value_list *list, json_t *value, bfs_error *error) {
    if (json_array_append_new(list->values, value) != 0) {
        return bfs_fail(error, BFS_FAULT_INPUT, "a value is not UTF-8; save the file as UTF-8");
    }
    const char *text = json_string_value(value);
    if (list->kind != VALUES_WORDS && json_object_get(list->seen, text) != NULL) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "'%s' is listed twice; drop one, or put double quotes around words that "
                        "make one value",
                        text);
    }
    if (json_object_set_new(list->seen, text, json_true()) != 0) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    return true;
}

static bool read_range(const char *text, const char *end, range *bounds) {
    if (!read_whole(&text, &bounds->first) || strncmp(text, "..", 2) != 0) {
        return false;
    }
    text += 2;
    if (!read_whole(&text, &bounds->last)) {
        return false;
    }
    bounds->step = 1;
    if (*text == ':') {
        text++;
        if (!read_whole(&text, &bounds->step)) {
            return false;
        }
    }
    return text == end && bounds->step > 0 && bounds->first <= bounds->last;
}

static bool add_range(value_list *list, const char *text, size_t length, bfs_error *error) {
    range bounds;
    if (!read_range(text, text + length, &bounds)) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "'%.*s' is not a range; write rising whole numbers, as in 1..20 or "
                        "4..28:4, or list the values",
                        (int)length, text);
    }
    const uint64_t steps = (bounds.last - bounds.first) / bounds.step;
    if (steps >= VALUES_LIMIT || steps + json_array_size(list->values) >= VALUES_LIMIT) {
        return bfs_fail(error, BFS_FAULT_INPUT, "'%.*s' makes more than %d values; narrow it",
                        (int)length, text, VALUES_LIMIT);
    }
    /* Leading zeros are kept, since a lock's codes need them. */
    const int width = text[0] == '0' ? (int)strcspn(text, ".") : 0;
    for (uint64_t i = 0; i <= steps; i++) {
        const uint64_t number = bounds.first + i * bounds.step;
        if (!add_value(list, json_sprintf("%0*" PRIu64, width, number), error)) {
            return false;
        }
    }
    return true;
}

static bool add_quoted(value_list *list, const char **text, bfs_error *error) {
    const char *start = *text + 1;
    const char *close = strchr(start, '"');
    if (close == NULL) {
        return bfs_fail(error, BFS_FAULT_INPUT, "a double quote is not closed; close it");
    }
    *text = close + 1;
    if (strchr(BLANKS ";#", **text) == NULL) {
        return bfs_fail(error, BFS_FAULT_INPUT, "put a space after the closing double quote");
    }
    return add_value(list, json_stringn(start, (size_t)(close - start)), error);
}

static bool add_word(value_list *list, const char **text, bfs_error *error) {
    const char *word = *text;
    const size_t length = strcspn(word, BLANKS);
    *text += length;
    const bool is_path = memchr(word, '/', length) != NULL;
    if (list->kind == VALUES_SWEPT && !is_path && memmem(word, length, "..", 2) != NULL) {
        return add_range(list, word, length, error);
    }
    return add_value(list, json_stringn(word, length), error);
}

static bool is_at_end(const char *text) {
    return *text == '\0' || *text == ';' || *text == '#';
}

/* A text may begin with a quotation, so its quotes go only if they stand around all of it. */
static bool is_all_quoted(const char *text) {
    const char *close = *text == '"' ? strchr(text + 1, '"') : NULL;
    return close != NULL && is_at_end(close + 1 + strspn(close + 1, BLANKS));
}

static bool add_text(value_list *list, const char **text, bfs_error *error) {
    const char *start = *text;
    const char *end = start;
    while (!is_at_end(*text)) {
        end = *text + strcspn(*text, BLANKS);
        *text = end + strspn(end, BLANKS);
    }
    return add_value(list, json_stringn(start, (size_t)(end - start)), error);
}

static bool add_next(value_list *list, const char **text, bfs_error *error) {
    if (list->kind == VALUES_TEXT && !is_all_quoted(*text)) {
        return add_text(list, text, error);
    }
    return **text == '"' ? add_quoted(list, text, error) : add_word(list, text, error);
}

static bool add_all(value_list *list, const char *text, bfs_error *error) {
    text += strspn(text, BLANKS);
    while (!is_at_end(text)) {
        if (!add_next(list, &text, error)) {
            return false;
        }
        text += strspn(text, BLANKS);
    }
    if (json_array_size(list->values) == 0) {
        return bfs_fail(error, BFS_FAULT_INPUT, "there is no value; give one or drop the line");
    }
    return true;
}

json_t *values_parse(const char *text, values_kind kind, bfs_error *error) {
    value_list list = {.kind = kind, .values = json_array(), .seen = json_object()};
    const bool parsed = list.values != NULL && list.seen != NULL
                            ? add_all(&list, text, error)
                            : bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    json_decref(list.seen);
    if (!parsed) {
        json_decref(list.values);
        return NULL;
    }
    return list.values;
}
