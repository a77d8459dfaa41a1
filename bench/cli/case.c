/* Searches a case, times it fairly, and checks each result alone and against the others. */
#include "cli/case.h"

#include "cli/progress.h"
#include "cli/ranks.h"
#include "plugin/plugins.h"
#include "run/warm_up.h"

#include <inttypes.h>
#include <limits.h>
#include <malloc.h>

/* A search this short can be done again for its path without anyone waiting. */
static const double SHORT_SEARCH_SECONDS = 0.05;

static void reject(bfs_result *result, const bfs_error *error) {
    result->status = BFS_ERROR;
    (void)snprintf(result->reason, sizeof result->reason, "%s", error->message);
}

/* The domain, as checkpoints and other ranks know it. A plug-in that was built anew may have other
 * rules under the same name. */
static void name_subject(const cli_case *searched, const char *engine_name, char *subject) {
    const char *domain = plugin_hash(plugin_of(searched->domain));
    const char *engine = plugin_hash(plugin_of_engine(engine_name));
    (void)snprintf(subject, BFS_MESSAGE_CAPACITY, "%s%s%s%s%s", searched->domain->name,
                   domain != NULL ? " from plug-in " : "", domain != NULL ? domain : "",
                   engine != NULL ? " by plug-in " : "", engine != NULL ? engine : "");
}

/* False, without a result, if the ranks cannot do it together. */
static bool search_and_verify(const cli_case *searched, const char *engine, const bfs_query *query,
                              bfs_result *result) {
    const bfs_instance *instance = searched->instance;
    const bfs_space *space = instance->space;
    bfs_limits limits = searched->options->limits;
    char subject[BFS_MESSAGE_CAPACITY];
    name_subject(searched, engine, subject);
    char name[PATH_MAX];
    (void)snprintf(name, sizeof name, "%s %s", subject, instance->name);
    if (!cli_meet_ranks(engine, name, space, query)) {
        return false;
    }
    limits.domain_name = subject;
    limits.instance_name = instance->name;
    char folder[2 * PATH_MAX];
    if (limits.checkpoint != NULL && instance->case_number > 1) {
        (void)snprintf(folder, sizeof folder, "%s/case-%" PRIu64, limits.checkpoint,
                       instance->case_number);
        limits.checkpoint = folder;
    }
    cli_progress progress;
    cli_progress_begin(&progress, &limits);
    bfs_search(engine, space, query, &limits, result);
    cli_progress_end(&progress);
    bfs_error error;
    if (!bfs_verify(space, query, result, &error)) {
        reject(result, &error);
    }
    return true;
}

/* Parents cost time and memory, so the path comes from a second search and the figures stay those
 * of the search that was asked for. If a limit stops the second, the first answer stands. */
static void add_path(const cli_case *searched, cli_outcome *outcome) {
    bfs_result *result = &outcome->result;
    bfs_query query = searched->query;
    query.wants_path = true;
    bfs_result second;
    if (!search_and_verify(searched, outcome->engine->name, &query, &second)) {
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

static bool deserves_path(const cli_case *searched, const bfs_result *result) {
    const cli_search_options *options = searched->options;
    return options->format == CLI_PLAIN && options->limits.checkpoint == NULL &&
           result->status == BFS_SOLVED && result->seconds < SHORT_SEARCH_SECONDS &&
           cli_case_answer(searched)->path == NULL;
}

/* Replaces the result with that of the same search done again. False unless that is an answer. */
static bool search_again(const cli_case *searched, cli_outcome *outcome) {
    bfs_result again;
    if (!search_and_verify(searched, outcome->engine->name, &searched->query, &again)) {
        return false;
    }
    bfs_error error;
    if (again.status != BFS_ERROR && !bfs_results_agree(&outcome->result, &again, &error)) {
        reject(&again, &error);
    }
    bfs_result_release(&outcome->result);
    outcome->result = again;
    return bfs_status_is_answer(again.status);
}

static void time_warm(const cli_case *searched, cli_outcome *outcome) {
    unsigned count = 0;
    double total = 0;
    for (; warm_up_needs_more(count, total); count++) {
        if (!search_again(searched, outcome)) {
            return;
        }
        total += outcome->result.seconds;
    }
    outcome->result.seconds = total / count;
    outcome->timed_searches = count;
    outcome->is_warm = true;
}

static bool needs_warm_time(const cli_search_options *options, const bfs_result *result) {
    return options->is_side_by_side && options->format != CLI_BRIEF && warm_up_is_needed(result);
}

/* So that an engine neither inherits mapped pages from the one before, nor pays for merging the
 * blocks that it freed. */
static void reset_heap(void) {
#ifdef __GLIBC__
    (void)malloc_trim(0);
#endif
}

/* Its plan is asked too, because a case that the domain settles by a proof refuses no engine. */
static bool cannot_run(const cli_case *searched, const cli_outcome *outcome) {
    const bfs_engine *engine = bfs_engine_find(plugin_engines(), outcome->engine->name);
    return outcome->result.status == BFS_UNSUPPORTED ||
           bfs_engine_plan(engine, searched->instance->space, &searched->query).refusal != NULL;
}

static bool add_outcome(cli_case *searched, const cli_engine *engine) {
    cli_outcome *outcome = &searched->outcomes[searched->outcome_count];
    *outcome = (cli_outcome){.engine = engine, .timed_searches = 1};
    if (searched->outcome_count > 0) {
        reset_heap();
    }
    if (!search_and_verify(searched, engine->name, &searched->query, &outcome->result)) {
        return false;
    }
    if (engine->is_optional && cannot_run(searched, outcome)) {
        bfs_result_release(&outcome->result);
        searched->left_out[searched->left_out_count++] = engine;
        return true;
    }
    searched->outcome_count++;
    if (needs_warm_time(searched->options, &outcome->result)) {
        time_warm(searched, outcome);
    }
    if (deserves_path(searched, &outcome->result)) {
        add_path(searched, outcome);
    }
    return true;
}

/* A result that has failed its own check is reported as that. */
static bool all_agree(const cli_case *searched, bfs_error *error) {
    for (size_t later = 1; later < searched->outcome_count; later++) {
        for (size_t earlier = 0; earlier < later; earlier++) {
            const bfs_result *first = &searched->outcomes[earlier].result;
            const bfs_result *second = &searched->outcomes[later].result;
            if (first->status != BFS_ERROR && second->status != BFS_ERROR &&
                !bfs_results_agree(first, second, error)) {
                return false;
            }
        }
    }
    return true;
}

static bfs_query query_of(const cli_search_options *options, const bfs_instance *instance) {
    bfs_query query = instance->query;
    query.wants_path = options->wants_path && query.mode == BFS_SOLVE;
    query.has_max_depth = query.has_max_depth || options->has_max_depth;
    if (options->has_max_depth) {
        query.max_depth = options->max_depth;
    }
    return query;
}

bool cli_case_search(cli_case *searched, cli_outcome *outcomes) {
    const cli_search_options *options = searched->options;
    searched->query = query_of(options, searched->instance);
    searched->outcomes = outcomes;
    for (size_t index = 0; index < options->engines.count; index++) {
        if (!add_outcome(searched, &options->engines.items[index])) {
            return false;
        }
        if (*options->limits.cancel && searched->outcome_count > 0) {
            break;
        }
    }
    searched->has_disagreement = !all_agree(searched, &searched->disagreement);
    return true;
}

void cli_case_release(cli_case *searched) {
    for (size_t index = 0; index < searched->outcome_count; index++) {
        bfs_result_release(&searched->outcomes[index].result);
    }
}

static int merit(const bfs_result *result) {
    if (!bfs_status_is_answer(result->status)) {
        return 0;
    }
    return result->path != NULL ? 2 : 1;
}

const bfs_result *cli_case_answer(const cli_case *searched) {
    const bfs_result *best = &searched->outcomes[0].result;
    for (size_t index = 1; index < searched->outcome_count; index++) {
        const bfs_result *result = &searched->outcomes[index].result;
        best = merit(result) > merit(best) ? result : best;
    }
    return best;
}
