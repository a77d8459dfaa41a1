/* Reads and checks [engine NAME] sections. */
#include "experiment/programs.h"

#include "bfsbench/search.h"
#include "common/fingerprint.h"
#include "plugin/plugins.h"
#include "record/record.h"

#include <string.h>
#include <unistd.h>

static const char WORD[] = "engine";
static const char NAME_LETTERS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_.+-";

bool programs_is_section(const outline_section *section) {
    return outline_name_after(section, WORD) != NULL;
}

static bool check_name(const char *name, const json_t *programs, bfs_error *error) {
    if (name[0] == '\0' || name[strspn(name, NAME_LETTERS)] != '\0') {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "write [engine NAME], with a name of letters, digits and _ . + -");
    }
    if (json_object_get(programs, name) != NULL ||
        bfs_engine_check(plugin_engines(), name, NULL, error)) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "there is already an engine '%s'; choose another name", name);
    }
    return true;
}

/* As exec will: a name with a slash starts from the experiment's folder, any other from PATH. */
static bool find_program(const outline *file, const char *name, file_path *path, bfs_error *error) {
    if (strchr(name, '/') != NULL) {
        return outline_locate(file, name, path, error) && access(path->text, X_OK) == 0;
    }
    return file_find_program(name, path);
}

/* Arguments that name files count too, since the program may be only their interpreter. */
static bool hash_command(const outline *file, const json_t *command, fingerprint *print,
                         bfs_error *error) {
    const char *name = json_string_value(json_array_get(command, 0));
    file_path path;
    if (!find_program(file, name, &path, error) || fingerprint_add(print, path.text) != NULL) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "'%s' is no program that can be run; give a name on PATH, or a path from "
                        "the experiment file's folder such as ./%s",
                        name, basename(name));
    }
    for (size_t i = 1; i < json_array_size(command); i++) {
        if (outline_locate(file, json_string_value(json_array_get(command, i)), &path, error)) {
            fingerprint_add(print, path.text);
        }
    }
    return true;
}

static json_t *describe_program(json_t *command, const fingerprint *print) {
    run_record *record = record_empty();
    if (record == NULL) {
        return NULL;
    }
    record_set(record, &record->command, json_incref(command));
    record->program_hash = print->text;
    json_t *program = record_to_json(record);
    record_release(record);
    return program;
}

bool programs_read(const outline *file, const outline_section *section, json_t *programs,
                   bfs_error *error) {
    const char *name = outline_name_after(section, WORD);
    if (!check_name(name, programs, error)) {
        return outline_blame(file, section->line, error);
    }
    const outline_entry *command = outline_find(section, "command");
    if (command == NULL || section->entry_count > 1) {
        size_t line = section->line;
        for (size_t i = 0; i < section->entry_count; i++) {
            line =
                strcmp(section->entries[i].key, "command") != 0 ? section->entries[i].line : line;
        }
        bfs_fail(error, BFS_FAULT_INPUT,
                 "an engine takes one key, as in 'command = ./solver {file}'");
        return outline_blame(file, line, error);
    }
    fingerprint print = {0};
    if (!hash_command(file, command->values, &print, error)) {
        return outline_blame(file, command->line, error);
    }
    return json_object_set_new(programs, name, describe_program(command->values, &print)) == 0 ||
           bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
}
