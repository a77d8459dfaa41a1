/* Finds a suite by its name. */
#include "experiment/suites.h"

#include <stdbool.h>
#include <string.h>
#include <sys/stat.h>

/* A folder does not count: `run smoke --out smoke` must be able to resume. */
static bool is_file(const char *path) {
    struct stat facts;
    return stat(path, &facts) == 0 && !S_ISDIR(facts.st_mode);
}

const char *suite_text(const char *name) {
    for (const suite *entry = embedded_suites; entry->name != NULL; entry++) {
        if (strcmp(entry->name, name) == 0 && !is_file(name)) {
            return entry->text;
        }
    }
    return NULL;
}
