/* Puts the outcome of a search into a few words. */
#include "cli/verdict.h"

#include "cli/output.h"
#include "common/units.h"

#include <inttypes.h>
#include <string.h>

/* A case without an answer still gets a line, so that lines and cases stay in step. */
void cli_print_brief(const bfs_instance *instance, bfs_mode mode, const bfs_result *result) {
    if (!bfs_status_is_answer(result->status)) {
        puts(bfs_status_name(result->status));
    } else if (mode == BFS_EXPLORE) {
        printf("%" PRIu64 "\n", result->states);
    } else if (instance->brief != NULL) {
        instance->brief(instance, result, stdout);
    } else if (result->status == BFS_SOLVED) {
        printf("%" PRIu64 "\n", result->distance);
    } else {
        puts("-1");
    }
}

static cli_exit explain(const cli_search_options *options, const bfs_instance *instance,
                        bool names_case, const bfs_result *result) {
    const char *name = names_case ? instance->name : "";
    const char *colon = names_case ? ": " : "";
    switch (result->status) {
    case BFS_DEPTH_LIMIT:
        if (options->format == CLI_BRIEF && instance->query.mode == BFS_SOLVE) {
            cli_say("%s%sno goal lies within --max-depth; one may lie beyond", name, colon);
        }
        return CLI_EXIT_ANSWERED;
    case BFS_TIMEOUT:
        cli_say("%s%sno answer within the time limit of %s; raise --time-limit", name, colon,
                units_format_seconds(options->limits.seconds).text);
        return CLI_EXIT_LIMIT;
    case BFS_MEMOUT:
        cli_say("%s%sthe search ran out of memory: %s; try a higher --memory-limit%s", name, colon,
                result->reason,
                strncmp(result->engine, "disk", strlen("disk")) != 0
                    ? ", or --engine disk, which keeps its states in files"
                    : "");
        return CLI_EXIT_LIMIT;
    case BFS_CANCELLED:
        cli_say("%s%sinterrupted before the answer", name, colon);
        return CLI_EXIT_FAILED;
    case BFS_UNSUPPORTED:
    case BFS_ERROR:
        cli_say("%s%s%s", name, colon, result->reason);
        return result->status == BFS_ERROR ? CLI_EXIT_FAILED : CLI_EXIT_BAD_INPUT;
    default:
        return CLI_EXIT_ANSWERED;
    }
}

cli_exit cli_judge(const cli_search_options *options, const bfs_instance *instance, bool names_case,
                   const bfs_result *result) {
    const cli_exit status = explain(options, instance, names_case, result);
    if (options->limits.checkpoint != NULL && !bfs_status_is_answer(result->status) &&
        result->status != BFS_UNSUPPORTED) {
        cli_say("the same command goes on from the last layer that was saved in %s",
                options->limits.checkpoint);
    }
    return status;
}
