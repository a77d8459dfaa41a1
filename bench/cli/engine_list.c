/* Reads a list of engines, and spells out `all`. */
#include "cli/engine_list.h"

#include "plugin/plugins.h"

#include <stdio.h>
#include <string.h>

static const char SPACES[] = " \t\r\n";

static cli_engine *find(cli_engine_list *list, const char *name) {
    for (size_t index = 0; index < list->count; index++) {
        if (strcmp(list->items[index].name, name) == 0) {
            return &list->items[index];
        }
    }
    return NULL;
}

bool cli_engine_list_add(cli_engine_list *list, const char *engine, bfs_error *error) {
    cli_engine added = {0};
    if (!bfs_engine_check(plugin_engines(), engine, added.name, error)) {
        return false;
    }
    (void)snprintf(added.requested, sizeof added.requested, "%s", engine);
    cli_engine *earlier = find(list, added.name);
    if (earlier != NULL && !earlier->is_optional) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "%s is named twice; to see the noise, give one copy the option control=yes",
                        added.name);
    }
    if (earlier == NULL && list->count == CLI_MOST_ENGINES) {
        return bfs_fail(error, BFS_FAULT_INPUT, "name %d engines at most", CLI_MOST_ENGINES);
    }
    *(earlier != NULL ? earlier : &list->items[list->count++]) = added;
    return true;
}

static bool add_all(cli_engine_list *list, bfs_error *error) {
    for (const bfs_engine *const *engine = plugin_engines(); *engine != NULL; engine++) {
        const bool works_in_files = (*engine)->auto_role == BFS_AUTO_WITH_FILES;
        if (works_in_files || (*engine)->is_distributed || find(list, (*engine)->name) != NULL) {
            continue;
        }
        if (!cli_engine_list_add(list, (*engine)->name, error)) {
            return false;
        }
        list->items[list->count - 1].is_optional = true;
    }
    return true;
}

static bool add_word(cli_engine_list *list, const char *word, bfs_error *error) {
    if (strcmp(word, "all") == 0) {
        return add_all(list, error);
    }
    if (word[strcspn(word, ":,")] == ',') {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "put spaces between the engines, not commas, as in \"list ring\"");
    }
    return cli_engine_list_add(list, word, error);
}

bool cli_engine_list_read(cli_engine_list *list, const char *text, bfs_error *error) {
    for (text += strspn(text, SPACES); *text != '\0'; text += strspn(text, SPACES)) {
        const size_t length = strcspn(text, SPACES);
        char word[BFS_ENGINE_NAME_CAPACITY]; /* one that is cut is still too long to pass */
        (void)snprintf(word, sizeof word, "%.*s", (int)length, text);
        if (!add_word(list, word, error)) {
            return false;
        }
        text += length;
    }
    return list->count > 0 ||
           bfs_fail(error, BFS_FAULT_INPUT, "name some engines, as in \"list ring\", or all");
}
