/* Looking up declared options and their choices. */
#include "bfsbench/option.h"

#include <string.h>
#include <strings.h>

const bfs_option *bfs_option_find(const bfs_option *options, const char *name) {
    for (const bfs_option *option = options; option != NULL && option->name != NULL; option++) {
        if (strcmp(option->name, name) == 0) {
            return option;
        }
    }
    return NULL;
}

bool bfs_option_has_choices(const bfs_option *option) {
    return option->takes != NULL && strchr(option->takes, '|') != NULL;
}

int bfs_option_choice(const bfs_option *option, const char *value) {
    const char *choice = option->takes != NULL ? option->takes : "no|yes";
    for (int position = 0;; position++) {
        const size_t length = strcspn(choice, "|");
        if (strlen(value) == length && strncasecmp(choice, value, length) == 0) {
            return position;
        }
        if (choice[length] == '\0') {
            return -1;
        }
        choice += length + 1;
    }
}
