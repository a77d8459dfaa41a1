/* `run` and `report`: the command lines of bench/run and bench/report. */
#include "cli/arguments.h"
#include "cli/output.h"
#include "cli/signals.h"
#include "common/files.h"
#include "report/report.h"
#include "run/run.h"

#include <string.h>
#include <strings.h>

static bool default_folder(const char *experiment, file_path *folder, bfs_error *error) {
    const char *slash = strrchr(experiment, '/');
    const char *name = slash == NULL ? experiment : slash + 1;
    if (!file_join(folder, "results", name, error)) {
        return false;
    }
    /* Leading dots stay, so that the stem is never empty, "." or "..". */
    char *stem = folder->text + strlen(folder->text) - strlen(name);
    char *extension = strrchr(stem + strspn(stem, "."), '.');
    if (extension != NULL) {
        *extension = '\0';
    }
    return true;
}

static bool choose_folder(const cli_arguments *arguments, file_path *folder, bfs_error *error) {
    const char *chosen = cli_value(arguments, "out");
    if (chosen == NULL) {
        return default_folder(arguments->operands[0], folder, error);
    }
    if (chosen[0] == '\0') {
        return bfs_fail(error, BFS_FAULT_INPUT, "--out is empty; name a folder, or leave it out");
    }
    return file_join(folder, "", chosen, error);
}

static cli_exit report_one(const cli_arguments *arguments, const char *folder) {
    const char *width = cli_value(arguments, "width");
    const report_options options = {
        .baseline = cli_value(arguments, "baseline"),
        .rival = cli_value(arguments, "rival"),
        .spans_two_columns = width != NULL && strcasecmp(width, "double") == 0,
    };
    bfs_error error;
    return report_folder(folder, &options, stdout, &error) ? CLI_EXIT_ANSWERED : cli_fail(&error);
}

static cli_exit run(const cli_arguments *arguments) {
    file_path folder;
    const run_options options = {
        .experiment = arguments->operands[0],
        .folder = folder.text,
        .fresh = cli_flag(arguments, "fresh"),
        .fresh_if_stale = cli_flag(arguments, "fresh-if-stale"),
        .dry_run = cli_flag(arguments, "dry-run"),
        .cancel = cli_defer_interrupts(),
    };
    bfs_error error;
    if (!choose_folder(arguments, &folder, &error) || !run_experiment(&options, &error)) {
        return cli_fail(&error);
    }
    if (options.dry_run || cli_flag(arguments, "no-report")) {
        return CLI_EXIT_ANSWERED;
    }
    cli_exit_on_interrupt();
    return report_one(arguments, folder.text);
}

static cli_exit report(const cli_arguments *arguments) {
    cli_exit_on_interrupt();
    cli_exit status = CLI_EXIT_ANSWERED;
    for (size_t index = 0; index < arguments->operand_count; index++) {
        status = cli_worse(status, report_one(arguments, arguments->operands[index]));
    }
    return status;
}

enum {
    RUN_ONLY_OPTIONS = 5 /* the rest are those of `report` too */
};

static const bfs_option RUN_OPTIONS[] = {
    {"out", "DIR", "the folder of results (default: results/NAME for NAME.ini)"},
    {"fresh", NULL, "set earlier results aside, and measure everything again"},
    {"fresh-if-stale", NULL, "do so only if they come from another build or other settings"},
    {"dry-run", NULL, "list the runs, and measure nothing"},
    {"no-report", NULL, "store the records, and make no figures or tables"},
    {"baseline", "ENGINE",
     "what speed-ups are taken against (default: the plainest that answers most)"},
    {"rival", "ENGINE", "the other engine of the scatter plots (default: the most different)"},
    {"width", "single|double", "figures for one column of a paper, or for two"},
    {NULL, NULL, NULL},
};

const cli_command cli_run = {
    .name = "run",
    .operands = " EXPERIMENT [options]",
    .summary = "measure an experiment file, or resume it, then report",
    .description = "Measures the runs of an experiment file that the folder still lacks, checks "
                   "the engines against each other, and makes the report. After an interruption "
                   "the same command goes on where it stopped.",
    .options = RUN_OPTIONS,
    .examples =
        (const char *const[]){
            "run bench/suites/smoke.ini",
            "run bench/suites/default.ini --dry-run",
            NULL,
        },
    .least_operands = 1,
    .most_operands = 1,
    .run = run,
};

const cli_command cli_report = {
    .name = "report",
    .operands = " DIR... [options]",
    .summary = "make figures, tables and a page from stored records",
    .description = "Makes runs.csv, figures/, tables/ and report.html in each folder from its "
                   "runs.jsonl, and prints a summary. Nothing is measured.",
    .options = &RUN_OPTIONS[RUN_ONLY_OPTIONS],
    .examples = (const char *const[]){"report results/smoke --baseline ring --width double", NULL},
    .least_operands = 1,
    .most_operands = SIZE_MAX,
    .run = report,
};
