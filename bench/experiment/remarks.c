/* Keeps each section's remarks in a JSON object, which drops repeats and keeps their order. */
#include "experiment/remarks.h"

#include "maze/scenario.h"

#include <string.h>

/* A warning is known by its file and line, or a set of maps would give one for every pair. */
static size_t key_length(const char *message) {
    const char *mark = strstr(message, ": " MAZE_WARNING_MARK);
    return mark != NULL ? (size_t)(mark - message) : strlen(message);
}

/* Messages quote files, which need not be UTF-8. */
void remarks_keep(void *context, const char *message) {
    sweep *section = context;
    char key[BFS_MESSAGE_CAPACITY];
    snprintf(key, sizeof key, "%.*s", (int)key_length(message), message);
    if (section->remarks == NULL) {
        section->remarks = json_object();
    }
    if (json_object_get(section->remarks, key) == NULL) {
        json_object_set_new_nocheck(section->remarks, key, json_string_nocheck(message));
    }
}

static bool is_among(const sweep *sections, size_t count, const char *key) {
    for (size_t i = 0; i < count; i++) {
        if (json_object_get(sections[i].remarks, key) != NULL) {
            return true;
        }
    }
    return false;
}

void remarks_print(const sweep *sections, size_t count, FILE *out) {
    for (size_t i = 0; i < count; i++) {
        const char *key = NULL;
        const json_t *message = NULL;
        json_object_foreach(sections[i].remarks, key, message) {
            if (!is_among(sections, i, key)) {
                fprintf(out, "%s\n", json_string_value(message));
            }
        }
    }
}
