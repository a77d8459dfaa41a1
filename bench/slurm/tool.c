/* Starts sbatch, squeue or scancel, and collects what it prints. */
#include "slurm/tool.h"

#include "common/files.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

void slurm_tool_add(json_t *words, const char *format, ...) {
    va_list values;
    va_start(values, format);
    char *word = NULL;
    const bool is_made = vasprintf(&word, format, values) >= 0;
    va_end(values);
    if (!is_made || json_array_size(words) == 0 ||
        json_array_append_new(words, json_string_nocheck(word)) != 0) {
        json_array_clear(words);
    }
    free(is_made ? word : NULL);
}

bool slurm_tool_check(const char *name, bfs_error *error) {
    file_path path;
    return file_find_program(name, &path) ||
           bfs_fail(error, BFS_FAULT_INPUT,
                    "--slurm needs %s, which is not on PATH; use the cluster's login node, or "
                    "install Slurm's commands (Debian and Ubuntu: slurm-client; dnf: slurm). "
                    "Without Slurm, start each part yourself with --shard I/N",
                    name);
}

/* Returns 0, or the error number that kept the command from starting. */
static int spawn(char *const *arguments, int output, pid_t *process) {
    posix_spawn_file_actions_t actions;
    if (posix_spawn_file_actions_init(&actions) != 0) {
        return ENOMEM;
    }
    int cause = posix_spawn_file_actions_adddup2(&actions, output, STDOUT_FILENO);
    if (cause == 0) {
        cause = posix_spawnp(process, arguments[0], &actions, NULL, arguments, environ);
    }
    posix_spawn_file_actions_destroy(&actions);
    return cause;
}

static int start(const json_t *words, int output, pid_t *process) {
    const size_t count = json_array_size(words);
    char **arguments = calloc(count + 1, sizeof *arguments);
    bool is_whole = arguments != NULL && count > 0;
    for (size_t i = 0; is_whole && i < count; i++) {
        arguments[i] = strdup(json_string_value(json_array_get(words, i)));
        is_whole = arguments[i] != NULL;
    }
    const int cause = is_whole ? spawn(arguments, output, process) : ENOMEM;
    for (size_t i = 0; arguments != NULL && i < count; i++) {
        free(arguments[i]);
    }
    free(arguments);
    return cause;
}

/* Closes the descriptor. */
static char *read_all(int descriptor) {
    char *text = NULL;
    size_t length = 0;
    FILE *copy = open_memstream(&text, &length);
    char block[BUFSIZ];
    ssize_t count = 0;
    while (copy != NULL && (count = read(descriptor, block, sizeof block)) > 0) {
        fwrite(block, 1, (size_t)count, copy);
    }
    close(descriptor);
    if (copy == NULL || fclose(copy) != 0 || count < 0) {
        free(text);
        return NULL;
    }
    return text;
}

static char *run_words(const json_t *words, bfs_error *error) {
    const char *name = json_string_value(json_array_get(words, 0));
    int ends[2];
    if (name == NULL || pipe2(ends, O_CLOEXEC) != 0) {
        bfs_fail(error, BFS_FAULT_LIMIT, "out of memory or of file descriptors");
        return NULL;
    }
    pid_t process = 0;
    const int cause = start(words, ends[1], &process);
    close(ends[1]);
    char *output = read_all(ends[0]);
    int status = 0;
    if (cause == 0 && waitpid(process, &status, 0) == process && status == 0 && output != NULL) {
        return output;
    }
    free(output);
    bfs_fail(error, BFS_FAULT_OTHER, "%s failed (%s)", name,
             cause != 0 ? strerror(cause) : "its message is above");
    return NULL;
}

char *slurm_tool_run(json_t *words, bfs_error *error) {
    char *output = run_words(words, error);
    json_decref(words);
    return output;
}
