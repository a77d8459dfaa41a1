/* `compare`: its command line and its exit status. */
#include "report/compare.h"
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/signals.h"

#include <stdlib.h>
#include <string.h>

static const bfs_option OPTIONS[] = {
    {"format", "terminal|markdown|csv|latex", "of the table"},
    {"fail-on-slowdown", NULL, "exit with 1 if an engine is significantly slower, or answers less"},
    {"fail-on-count", NULL, "exit with 1 if a distance, a layer or a node count has changed"},
    {"tolerance", "PERCENT", "the slowdown that is still let pass (default: 5%)"},
    {NULL, NULL, NULL},
};

static bool read_options(const cli_arguments *arguments, compare_options *options,
                         bfs_error *error) {
    static void (*const writers[])(const table *, FILE *) = {
        table_write_terminal, table_write_markdown, table_write_csv, table_write_latex};
    const char *format = cli_value(arguments, "format");
    const char *tolerance = cli_value(arguments, "tolerance");
    char *end = NULL;
    *options = (compare_options){
        .folders = {arguments->operands[0], arguments->operands[1]},
        .tolerance = strtod(tolerance != NULL ? tolerance : "5", &end) / 100,
        .write =
            writers[format != NULL ? bfs_option_choice(bfs_option_find(OPTIONS, "format"), format)
                                   : 0],
    };
    const bool is_percentage = end != tolerance && (*end == '\0' || strcmp(end, "%") == 0);
    return (is_percentage && options->tolerance >= 0) ||
           bfs_fail(error, BFS_FAULT_INPUT, "--tolerance: '%s' is no percentage; write 5 or 5%%",
                    tolerance);
}

static cli_exit fail_if(const cli_arguments *arguments, const char *flag, size_t rows,
                        const char *what) {
    if (rows == 0 || !cli_flag(arguments, flag)) {
        return CLI_EXIT_ANSWERED;
    }
    cli_say("%s in %zu row%s", what, rows, rows == 1 ? "" : "s");
    return CLI_EXIT_FAILED;
}

static cli_exit compare(const cli_arguments *arguments) {
    cli_exit_on_interrupt();
    compare_options options;
    compare_findings findings;
    bfs_error error;
    if (!read_options(arguments, &options, &error) ||
        !compare_folders(&options, stdout, options.write == table_write_terminal ? stdout : stderr,
                         &findings, &error)) {
        return cli_fail(&error);
    }
    if (!cli_flush()) {
        return CLI_EXIT_FAILED;
    }
    const cli_exit status =
        fail_if(arguments, "fail-on-slowdown", findings.slowdowns, "a significant slowdown");
    return cli_worse(
        status, fail_if(arguments, "fail-on-count", findings.changed_counts, "a changed count"));
}

const cli_command cli_compare = {
    .name = "compare",
    .operands = " BEFORE AFTER [options]",
    .summary = "set two folders of results side by side",
    .description =
        "Pairs the instances of two folders of results, and shows for each label and engine "
        "how the time changed, with an interval, whether any count changed, and what "
        "differs in the provenance.",
    .options = OPTIONS,
    .examples =
        (const char *const[]){
            "compare results/smoke results/smoke --fail-on-slowdown --fail-on-count", NULL},
    .least_operands = 2,
    .most_operands = 2,
    .run = compare,
};
