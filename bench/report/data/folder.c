/* Opens a report's files, and keeps the list that tells them from a user's. */
#include "report/data/folder.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char LIST_NAME[] = ".written";

bool folder_begin(file_draft *draft, const char *folder, const char *name, const char *extension,
                  bfs_error *error) {
    char file_name[NAME_MAX];
    snprintf(file_name, sizeof file_name, "%s.%s", name, extension);
    file_path path;
    return file_join(&path, folder, file_name, error) && file_begin(draft, path.text, error);
}

bool folder_read_json(const char *folder, const char *name, json_t **document, bfs_error *error) {
    *document = NULL;
    file_path path;
    if (!file_join(&path, folder, name, error)) {
        return false;
    }
    if (access(path.text, F_OK) != 0 && errno == ENOENT) {
        return true;
    }
    json_error_t syntax;
    json_t *loaded = json_load_file(path.text, 0, &syntax);
    if (!json_is_object(loaded)) {
        const char *cause = loaded == NULL ? syntax.text : "expected a JSON object";
        int line = loaded == NULL && syntax.line > 0 ? syntax.line : 1;
        json_decref(loaded);
        return bfs_fail(error, BFS_FAULT_INPUT, "%s:%d: %s; mend the file, or remove it", path.text,
                        line, cause);
    }
    *document = loaded;
    return true;
}

static bool remove_listed(const char *folder, FILE *list, bfs_error *error) {
    char *name = NULL;
    size_t capacity = 0;
    bool removed = true;
    while (removed && getline(&name, &capacity, list) > 0) {
        name[strcspn(name, "\n")] = '\0';
        /* The list may have come with somebody else's results. */
        if (name[0] == '\0' || name[0] == '.' || strchr(name, '/') != NULL) {
            continue;
        }
        file_path path;
        removed = file_join(&path, folder, name, error) &&
                  (unlink(path.text) == 0 || errno == ENOENT ||
                   bfs_fail(error, BFS_FAULT_OTHER, "cannot remove '%s': %s", path.text,
                            strerror(errno)));
    }
    free(name);
    return removed;
}

bool folder_claim(const char *folder, const char *const *names, size_t count, bfs_error *error) {
    file_path path;
    if (!file_make_folder(folder, error) || !file_join(&path, folder, LIST_NAME, error)) {
        return false;
    }
    FILE *old_list = fopen(path.text, "re");
    if (old_list != NULL) {
        bool removed = remove_listed(folder, old_list, error);
        (void)fclose(old_list);
        if (!removed) {
            return false;
        }
    }
    file_draft list;
    if (!file_begin(&list, path.text, error)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        fprintf(list.stream, "%s\n", names[i]);
    }
    return file_commit(&list, error);
}
