/* Finds failed and contradicting records, and prints the commands that show them. */
#include "run/referee.h"

#include "bfsbench/search.h"
#include "common/shell.h"
#include "plugin/plugins.h"
#include "record/record.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool referee_accepts(const json_t *record, bfs_error *fault) {
    return strcmp(record_text(record, "status"), bfs_status_name(BFS_ERROR)) != 0 ||
           bfs_fail(fault, BFS_FAULT_OTHER, "%s", record_text(record, "reason"));
}

bool referee_compare(const json_t *first, const json_t *second, bfs_error *fault) {
    bfs_result one = {0};
    bfs_result other = {0};
    const bool agree = record_to_result(first, &one, fault) &&
                       record_to_result(second, &other, fault) &&
                       bfs_results_agree(&one, &other, fault);
    bfs_result_release(&one);
    bfs_result_release(&other);
    return agree;
}

static const char *program_name(void) {
#ifdef __GLIBC__
    return program_invocation_name;
#else
    return "bfsbench";
#endif
}

static void print_words(const json_t *words, FILE *out) {
    for (size_t i = 0; i < json_array_size(words); i++) {
        shell_print_word(json_string_value(json_array_get(words, i)), out);
        fputc(' ', out);
    }
}

static void print_plugin(const plugin *source, FILE *out) {
    if (source != NULL) {
        fputs(" --plugin ", out);
        shell_print_word(source->path, out);
    }
}

static void print_command(const sweep *section, const bfs_instance *instance, const json_t *record,
                          FILE *out) {
    const protocol *rules = &section->protocol;
    const json_t *command = json_object_get(record, "command");
    fputs("  ", out);
    if (command != NULL) {
        print_words(command, out);
        fprintf(out, "# {file} holds the instance %s %s\n", section->domain->name,
                instance->arguments);
        return;
    }
    shell_print_word(program_name(), out);
    fprintf(out, " %s %s %s --engine ", protocol_mode_name(rules), section->domain->name,
            instance->arguments);
    shell_print_word(record_text(record, "requested"), out);
    print_plugin(plugin_of(section->domain), out);
    print_plugin(plugin_of_engine(record_text(record, "requested")), out);
    fprintf(out, " --threads %d --time-limit %gs", (int)record_integer(record, "thread_limit"),
            rules->time_limit);
    if (rules->memory_limit != 0) {
        fprintf(out, " --memory-limit %" PRIu64, rules->memory_limit);
    }
    if (rules->has_max_depth) {
        fprintf(out, " --max-depth %" PRIu64, rules->max_depth);
    }
    const bool needs_path = strcmp(record_text(record, "replay"), "failed") == 0;
    fprintf(out, "%s --json\n", needs_path ? " --path" : "");
}

/* The first of the `count` records that contradicts `record`, or NULL. */
static const json_t *find_rival(const json_t *records, size_t count, const json_t *record,
                                bfs_error *fault) {
    for (size_t i = 0; i < count; i++) {
        if (!referee_compare(json_array_get(records, i), record, fault)) {
            return json_array_get(records, i);
        }
    }
    return NULL;
}

bool referee_judge(const sweep *section, const bfs_instance *instance, const json_t *records,
                   FILE *out) {
    for (size_t i = 0; i < json_array_size(records); i++) {
        const json_t *record = json_array_get(records, i);
        bfs_error fault;
        if (!referee_accepts(record, &fault)) {
            fprintf(out, "FAILED [%s] %s: %s: %s\n", section->label, instance->name,
                    record_text(record, "requested"), fault.message);
            print_command(section, instance, record, out);
            return false;
        }
        const json_t *rival = find_rival(records, i, record, &fault);
        if (rival != NULL) {
            fprintf(out, "FAILED [%s] %s: %s\n", section->label, instance->name, fault.message);
            print_command(section, instance, rival, out);
            print_command(section, instance, record, out);
            return false;
        }
    }
    return true;
}
