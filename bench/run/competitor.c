/* Hands the instance to a program as a file, runs it, and makes a record of how that ended. */
#include "run/competitor.h"

#include "common/files.h"
#include "record/record.h"
#include "run/answer.h"
#include "run/supervisor.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

/* The instance in a temporary file. False, with errno set, if it cannot be written. */
static bool write_instance(const trial *task, file_path *path) {
    const char *folder = getenv("TMPDIR");
    snprintf(path->text, sizeof path->text, "%s/bfsbench-instance-XXXXXX",
             folder != NULL && folder[0] == '/' ? folder : "/tmp");
    FILE *out = fdopen(mkstemp(path->text), "w");
    if (out == NULL) {
        return false;
    }
    task->instance->write(task->instance, out);
    const bool is_whole = !ferror(out);
    return fclose(out) == 0 && is_whole;
}

static json_t *list_placeholders(const trial *task, const char *input) {
    json_t *values = json_deep_copy(task->parameters);
    json_t *own = json_pack("{ss ss ss so so so}", "file", input, "domain", task->domain->name,
                            "mode", task->query.mode == BFS_SOLVE ? "solve" : "explore", "threads",
                            json_sprintf("%u", task->limits.threads), "time-limit",
                            json_sprintf("%g", task->limits.seconds), "memory-limit",
                            json_sprintf("%" PRIu64, task->limits.bytes));
    json_object_update_new(values, own);
    return values;
}

/* A new string with each {NAME} replaced. Braces around anything else stay, as awk's must. */
static char *fill_in(const char *argument, const json_t *values) {
    char *filled = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&filled, &length);
    for (; out != NULL && *argument != '\0'; argument++) {
        const size_t name_length = strcspn(argument + 1, "}");
        const bool is_closed = argument[0] == '{' && argument[1 + name_length] == '}';
        const json_t *value =
            is_closed ? json_object_getn(values, argument + 1, name_length) : NULL;
        if (value != NULL) {
            fputs(json_string_value(value), out);
            argument += name_length + 1;
        } else {
            fputc(*argument, out);
        }
    }
    return out != NULL && fclose(out) == 0 ? filled : NULL;
}

/* Returns 0, or the error number that kept the program from starting. */
static int launch(const trial *task, supervised program, supervised_end *end) {
    const json_t *command = json_object_get(task->program, "command");
    const size_t count = json_array_size(command);
    char **arguments = calloc(count + 1, sizeof *arguments);
    if (arguments == NULL) {
        return ENOMEM;
    }
    json_t *values = list_placeholders(task, program.input);
    bool is_whole = true;
    for (size_t i = 0; i < count; i++) {
        arguments[i] = fill_in(json_string_value(json_array_get(command, i)), values);
        is_whole = is_whole && arguments[i] != NULL;
    }
    program.arguments = arguments;
    const int cause = is_whole ? supervisor_run(&program, end) : ENOMEM;
    for (size_t i = 0; i < count; i++) {
        free(arguments[i]);
    }
    free(arguments);
    json_decref(values);
    return cause;
}

static bool note_crash(json_t *record, const supervised *program, int status) {
    char *complaint = answer_last_line(program->messages);
    bfs_error cause;
    bfs_fail(&cause, BFS_FAULT_OTHER, "crashed with %s %d%s%.200s",
             WIFSIGNALED(status) ? "signal" : "exit status",
             WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status),
             complaint != NULL ? ": " : "", complaint != NULL ? complaint : "");
    free(complaint);
    return record_overrule(record, BFS_ERROR, cause.message);
}

/* The temporary files go when this process does, right after its one trial. */
static bool run_on(const trial *task, const char *input, json_t *record) {
    const supervised program = {NULL, task->folder, input, tmpfile(), tmpfile(), task->limits};
    supervised_end end = {0};
    bfs_error error;
    const int cause =
        program.output != NULL && program.messages != NULL ? launch(task, program, &end) : EIO;
    if (cause != 0) {
        bfs_fail(&error, BFS_FAULT_OTHER, "cannot be started: %s", strerror(cause));
        return record_overrule(record, BFS_ERROR, error.message);
    }
    json_t *costs =
        json_pack("{sf so ss}", "seconds", end.seconds, "peak_bytes",
                  end.peak_bytes > 0 ? json_integer((json_int_t)end.peak_bytes) : json_null(),
                  "timing", "process");
    if (json_object_update_new(record, costs) != 0) {
        return false;
    }
    if (end.stopped_by != BFS_RUNNING) {
        return record_overrule(record, end.stopped_by, NULL);
    }
    if (end.status != 0) {
        return note_crash(record, &program, end.status);
    }
    return answer_read(program.output, task->query.mode, record, &error) ||
           record_overrule(record, BFS_ERROR, error.message);
}

static bool fill_record(const trial *task, json_t *record) {
    if (task->query.has_max_depth) {
        return record_overrule(record, BFS_UNSUPPORTED, "a program cannot be given a max-depth");
    }
    if (task->instance->write == NULL) {
        return record_overrule(record, BFS_UNSUPPORTED,
                               "this instance has no file form to hand over");
    }
    file_path input;
    const bool is_filled =
        write_instance(task, &input)
            ? run_on(task, input.text, record)
            : record_overrule(record, BFS_ERROR, "its input could not be written; see TMPDIR");
    unlink(input.text);
    return is_filled;
}

bool competitor_measure(const void *context, FILE *out) {
    const trial *task = context;
    json_t *record = trial_blank_record(task);
    json_t *unknown = json_pack("{sn sn sn sn}", "states", "expanded", "generated", "peak_bytes");
    json_object_del(record, "memory");
    json_object_del(record, "goal_test");
    return json_object_update_new(record, unknown) == 0 && fill_record(task, record) &&
           record_write(record, out);
}
