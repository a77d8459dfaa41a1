/* Finds the name that a user most likely meant, by edit distance. */
#include "common/nearest.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum {
    LONGEST_NAME = 64,
    SHORTEST_ABBREVIATION = 3
};

static size_t least(size_t first, size_t second) {
    return first < second ? first : second;
}

/* Levenshtein's distance, one row of the table at a time. */
static size_t edits_between(const char *typed, const char *name) {
    const size_t length = strnlen(name, LONGEST_NAME);
    size_t row[LONGEST_NAME + 1];
    for (size_t column = 0; column <= LONGEST_NAME; column++) {
        row[column] = column;
    }
    for (; *typed != '\0'; typed++) {
        size_t diagonal = row[0]++;
        for (size_t column = 1; column <= length; column++) {
            const size_t replaced = diagonal + (tolower((unsigned char)*typed) != name[column - 1]);
            diagonal = row[column];
            row[column] = least(replaced, least(row[column], row[column - 1]) + 1);
        }
    }
    return row[length];
}

void nearest_offer(nearest_name *nearest, const char *name) {
    const size_t used = strlen(nearest->advice);
    (void)snprintf(nearest->advice + used, sizeof nearest->advice - used, "%s%s%s",
                   used == 0 ? "choose from " : ", ", nearest->prefix, name);

    const size_t length = strlen(nearest->typed);
    const size_t edits = edits_between(nearest->typed, name);
    const bool is_part = length >= SHORTEST_ABBREVIATION && strstr(name, nearest->typed) != NULL;
    const bool is_near = is_part || edits <= least(2, length / 2);
    if (is_near && (nearest->best == NULL || edits < nearest->best_edits)) {
        nearest->best = name;
        nearest->best_edits = edits;
    }
}

const char *nearest_advice(nearest_name *nearest) {
    if (nearest->best != NULL) {
        (void)snprintf(nearest->advice, sizeof nearest->advice, "did you mean %s%s?",
                       nearest->prefix, nearest->best);
    }
    return nearest->advice;
}
