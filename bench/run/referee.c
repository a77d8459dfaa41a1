/* Finds failed and contradicting records, and prints the commands that show them. */
#include "run/referee.h"

#include "bfsbench/search.h"
#include "common/shell.h"
#include "plugin/plugins.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

bool referee_accepts(const run_record *record, bfs_error *fault) {
    return record->status != BFS_ERROR ||
           bfs_fail(fault, BFS_FAULT_OTHER, "%s", record_or_empty(record->reason));
}

bool referee_compare(const run_record *first, const run_record *second, bfs_error *fault) {
    bfs_result one;
    bfs_result other;
    return record_to_result(first, &one, fault) && record_to_result(second, &other, fault) &&
           bfs_results_agree(&one, &other, fault);
}

static const char *program_name(void) {
#ifdef __GLIBC__
    return program_invocation_name;
#else
    return "bfsbench";
#endif
}

static void print_words(const record_texts *words, FILE *out) {
    for (size_t i = 0; i < words->count; i++) {
        shell_print_word(words->items[i], out);
        fputc(' ', out);
    }
}

static void print_plugin(const plugin *source, FILE *out) {
    if (source != NULL) {
        fputs(" --plugin ", out);
        shell_print_word(source->path, out);
    }
}

static void print_command(const sweep *section, const bfs_instance *instance,
                          const run_record *record, FILE *out) {
    const protocol *rules = &section->protocol;
    fputs("  ", out);
    if (record->command.items != NULL) {
        print_words(&record->command, out);
        fprintf(out, "# {file} holds the instance %s %s\n", section->domain->name,
                instance->arguments);
        return;
    }
    shell_print_word(program_name(), out);
    fprintf(out, " %s %s %s --engine ", protocol_mode_name(rules), section->domain->name,
            instance->arguments);
    shell_print_word(record->requested, out);
    print_plugin(plugin_of(section->domain), out);
    print_plugin(plugin_of_engine(record->requested), out);
    fprintf(out, " --threads %" PRIu64 " --time-limit %gs", record->thread_limit.value,
            rules->time_limit);
    if (rules->memory_limit != 0) {
        fprintf(out, " --memory-limit %" PRIu64, rules->memory_limit);
    }
    if (rules->has_max_depth) {
        fprintf(out, " --max-depth %" PRIu64, rules->max_depth);
    }
    const bool needs_path = strcmp(record_or_empty(record->replay), "failed") == 0;
    fprintf(out, "%s --json\n", needs_path ? " --path" : "");
}

/* The first of the `count` records that contradicts `record`, or NULL. */
static const run_record *find_rival(const record_list *records, size_t count,
                                    const run_record *record, bfs_error *fault) {
    for (size_t i = 0; i < count; i++) {
        if (!referee_compare(records->items[i], record, fault)) {
            return records->items[i];
        }
    }
    return NULL;
}

bool referee_accepts_all(const record_list *records) {
    bfs_error fault;
    bool is_sound = true;
    for (size_t i = 0; is_sound && i < records->count; i++) {
        is_sound = referee_accepts(records->items[i], &fault) &&
                   find_rival(records, i, records->items[i], &fault) == NULL;
    }
    return is_sound;
}

bool referee_judge(const sweep *section, const bfs_instance *instance, const record_list *records,
                   FILE *out) {
    for (size_t i = 0; i < records->count; i++) {
        const run_record *record = records->items[i];
        bfs_error fault;
        if (!referee_accepts(record, &fault)) {
            fprintf(out, "FAILED [%s] %s: %s: %s\n", section->label, instance->name,
                    record->requested, fault.message);
            print_command(section, instance, record, out);
            return false;
        }
        const run_record *rival = find_rival(records, i, record, &fault);
        if (rival != NULL) {
            fprintf(out, "FAILED [%s] %s: %s\n", section->label, instance->name, fault.message);
            print_command(section, instance, rival, out);
            print_command(section, instance, record, out);
            return false;
        }
    }
    return true;
}
