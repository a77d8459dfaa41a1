/* `solve` and `explore`: search each case as it is read, check the result and print it. */
#include "cli/output.h"
#include "cli/plain.h"
#include "cli/progress.h"
#include "cli/ranks.h"
#include "cli/search_options.h"
#include "cli/signals.h"
#include "cli/state_lists.h"
#include "cli/verdict.h"
#include "common/files.h"
#include "plugin/plugins.h"
#include "record/record.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

/* A search this short can be done again for its path without anyone waiting. */
static const double SHORT_SEARCH_SECONDS = 0.05;

typedef struct search_job {
    const bfs_domain *domain;
    char subject[BFS_MESSAGE_CAPACITY]; /* the domain, as checkpoints and other ranks know it */
    cli_search_options options;
    cli_state_lists lists;
    bool reads_file;
    uint64_t cases_done;
    cli_exit status; /* the worst so far */
} search_job;

static void reject(bfs_result *result, const bfs_error *error) {
    result->status = BFS_ERROR;
    (void)snprintf(result->reason, sizeof result->reason, "%s", error->message);
}

/* False, without a result, if the ranks cannot do it together. */
static bool search_and_verify(const search_job *job, const bfs_instance *instance,
                              const bfs_query *query, bfs_result *result) {
    const bfs_space *space = instance->space;
    bfs_limits limits = job->options.limits;
    char name[PATH_MAX];
    (void)snprintf(name, sizeof name, "%s %s", job->subject, instance->name);
    if (!cli_meet_ranks(job->options.engine, name, space, query)) {
        return false;
    }
    limits.domain_name = job->subject;
    limits.instance_name = instance->name;
    char folder[2 * PATH_MAX];
    if (limits.checkpoint != NULL && instance->case_number > 1) {
        (void)snprintf(folder, sizeof folder, "%s/case-%" PRIu64, limits.checkpoint,
                       instance->case_number);
        limits.checkpoint = folder;
    }
    cli_progress progress;
    cli_progress_begin(&progress, &limits);
    bfs_search(job->options.engine, space, query, &limits, result);
    cli_progress_end(&progress);
    bfs_error error;
    if (!bfs_verify(space, query, result, &error)) {
        reject(result, &error);
    }
    return true;
}

/* Parents cost time and memory, so the path comes from a second search and the figures stay those
 * of the search that was asked for. If a limit stops the second, the first answer stands. */
static void add_path(const search_job *job, const bfs_instance *instance, bfs_query query,
                     bfs_result *result) {
    query.wants_path = true;
    bfs_result second;
    if (!search_and_verify(job, instance, &query, &second)) {
        return;
    }
    bfs_error error;
    if (second.status == BFS_ERROR) {
        bfs_fail(&error, BFS_FAULT_OTHER, "%s", second.reason);
        reject(result, &error);
    } else if (!bfs_results_agree(result, &second, &error)) {
        reject(result, &error);
    } else {
        result->path = second.path;
        second.path = NULL;
    }
    bfs_result_release(&second);
}

/* False if memory runs out. A failed write stays on the stream, for cli_flush to find. */
static bool print_result(const search_job *job, const bfs_instance *instance,
                         const bfs_query *query, const bfs_result *result) {
    if (!cli_is_leader() || cli_lists_fill_output(&job->lists)) {
        return true;
    }
    if (job->options.format == CLI_BRIEF) {
        cli_print_brief(instance, query->mode, result);
        return true;
    }
    if (job->options.format == CLI_PLAIN) {
        if (job->cases_done > 0) {
            putchar('\n');
        }
        return cli_print_plain(job->domain, instance, job->options.engine, result);
    }
    json_t *record = record_create(job->domain, instance, query, job->options.engine, result);
    const bool is_made = record != NULL && (record_write(record, stdout) || ferror(stdout));
    json_decref(record);
    return is_made;
}

static bool search_case(const search_job *job, const bfs_instance *instance, bfs_query *query,
                        bfs_result *result) {
    const cli_search_options *options = &job->options;
    *query = instance->query;
    query->wants_path = options->wants_path && query->mode == BFS_SOLVE;
    query->has_max_depth = query->has_max_depth || options->has_max_depth;
    if (options->has_max_depth) {
        query->max_depth = options->max_depth;
    }
    if (!search_and_verify(job, instance, query, result)) {
        return false;
    }
    if (options->format == CLI_PLAIN && result->status == BFS_SOLVED && result->path == NULL &&
        result->seconds < SHORT_SEARCH_SECONDS && options->limits.checkpoint == NULL) {
        add_path(job, instance, *query, result);
    }
    return true;
}

/* False if no further case should be tried. */
static bool deliver(search_job *job, const bfs_instance *instance, const bfs_query *query,
                    const bfs_result *result) {
    const bool is_made = print_result(job, instance, query, result);
    const bool is_printed = cli_flush() && is_made;
    if (!is_made) {
        cli_say("out of memory while printing the result");
    }
    job->status =
        cli_worse(job->status, cli_judge(&job->options, instance, job->reads_file, result));
    bfs_error error;
    if (is_printed && !cli_lists_add(&job->lists, instance->space, query, result, &error)) {
        job->status = cli_worse(job->status, cli_fail(&error));
        return false;
    }
    if (*job->options.limits.cancel && result->status != BFS_CANCELLED) {
        cli_say("interrupted");
    }
    if (!is_printed || !cli_flush() || *job->options.limits.cancel) {
        job->status = CLI_EXIT_FAILED;
        return false;
    }
    return true;
}

static bool accept_case(void *context, const bfs_instance *instance) {
    search_job *job = context;
    cli_defer_interrupts();
    bfs_query query;
    bfs_result result = {0};
    const bool goes_on =
        search_case(job, instance, &query, &result) && deliver(job, instance, &query, &result);
    job->cases_done++;
    bfs_result_release(&result);
    cli_exit_on_interrupt();
    return goes_on;
}

/* The file that a domain's option names, such as its queries; or NULL. */
static const char *second_file(const bfs_domain *domain, const bfs_request *request) {
    for (size_t i = 0; i < request->setting_count; i++) {
        if (file_is_named_by(domain->options, request->settings[i].name)) {
            return request->settings[i].value;
        }
    }
    return NULL;
}

static bool is_standard_input(const char *path) {
    return path != NULL && strcmp(path, "-") == 0;
}

/* A plug-in that was built anew may have other rules under the same name. */
static void name_subject(search_job *job) {
    const char *domain = plugin_hash(plugin_of(job->domain));
    const char *engine = plugin_hash(plugin_of_engine(job->options.engine));
    (void)snprintf(job->subject, sizeof job->subject, "%s%s%s%s%s", job->domain->name,
                   domain != NULL ? " from plug-in " : "", domain != NULL ? domain : "",
                   engine != NULL ? " by plug-in " : "", engine != NULL ? engine : "");
}

static cli_exit search_cases(const cli_arguments *arguments, bfs_mode mode) {
    cli_join_ranks(cli_value(arguments, "engine"));
    bfs_request request = cli_request(arguments, mode);
    const char *const inputs[2] = {request.file, second_file(arguments->domain, &request)};
    search_job job = {.domain = arguments->domain,
                      .reads_file = inputs[0] != NULL || inputs[1] != NULL};
    bfs_error error;
    if (!cli_read_search_options(arguments, &job.options, &error)) {
        return cli_fail(&error);
    }
    name_subject(&job);
    if (mode == BFS_EXPLORE && job.options.wants_path) {
        cli_say("explore has no goal, so --path has no effect");
    }
    if (!cli_lists_open(&job.lists, &job.options, mode, inputs, &error)) {
        return cli_fail(&error);
    }
    if ((is_standard_input(inputs[0]) || is_standard_input(inputs[1])) && !cli_share_input()) {
        return CLI_EXIT_ANSWERED; /* leaving the ranks brings the true status */
    }
    request.accept = accept_case;
    request.context = &job;
    request.cancel = cli_defer_interrupts();
    job.options.limits.cancel = request.cancel;
    if (job.reads_file) {
        cli_exit_on_interrupt();
    }
    if (!bfs_load(job.domain, &request, &error)) {
        return cli_worse(job.status, cli_fail(&error));
    }
    return job.status;
}

static cli_exit solve(const cli_arguments *arguments) {
    return search_cases(arguments, BFS_SOLVE);
}

static cli_exit explore(const cli_arguments *arguments) {
    return search_cases(arguments, BFS_EXPLORE);
}

const cli_command cli_solve = {
    .name = "solve",
    .operands = " DOMAIN [FILE|-] [options]",
    .summary = "find the fewest moves from the start to a goal",
    .description = "Finds the fewest moves from the start to a goal. The instance comes from the "
                   "domain's options, from FILE, or with - from standard input. Each case of a "
                   "file is answered in turn.",
    .options = cli_search_option_table,
    .examples =
        (const char *const[]){
            "solve sliding --size 2x3 --start \"4 1 2 5 0 3\"",
            "solve lock --target 0202 --deadends 0201,0101 --engine bidir --path",
            "solve sliding --size 3x3 --depth 20 --seed 1 --engine ring --json",
            NULL,
        },
    .takes_domain = true,
    .most_operands = 1,
    .run = solve,
};

const cli_command cli_explore = {
    .name = "explore",
    .operands = " DOMAIN [FILE|-] [options]",
    .summary = "count every reachable state, layer by layer",
    .description = "Counts the states at each distance from the start, until there are no more. "
                   "It takes the same instances as solve, and ignores their goals.",
    .options = cli_search_option_table,
    .examples =
        (const char *const[]){
            "explore sliding --size 3x3",
            "explore sliding --size 3x3 --farthest -",
            "explore lock --wheels 5 --dead-fraction 0.1 --seed 1 --brief",
            "explore sliding --size 4x4 --max-depth 12 --time-limit 30s",
            NULL,
        },
    .takes_domain = true,
    .most_operands = 1,
    .run = explore,
};
