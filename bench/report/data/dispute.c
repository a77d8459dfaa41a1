/* Records keep what each engine said, so a report has to compare them again. */
#include "report/data/dispute.h"

#include "bfsbench/result.h"

#include <math.h>
#include <string.h>

static bool has_status(const stored_run *run, bfs_status status) {
    return strcmp(run->status, bfs_status_name(status)) == 0;
}

static bool layers_differ(const stored_run *first, const stored_run *second) {
    for (size_t depth = 0; depth < first->layer_count && depth < second->layer_count; depth++) {
        if (first->layers[depth] != second->layers[depth]) {
            return true;
        }
    }
    return false;
}

static bool contradict(const stored_run *first, const stored_run *second) {
    if (!first->answered || !second->answered) {
        return false;
    }
    if (strcmp(first->status, second->status) != 0) {
        /* Two ways may prove `unreachable` before a depth limit stops the others. */
        return has_status(first, BFS_SOLVED) || has_status(second, BFS_SOLVED);
    }
    return islessgreater(first->distance, second->distance) || layers_differ(first, second) ||
           (has_status(first, BFS_COMPLETE) &&
            islessgreater(first->metrics[METRIC_STATES], second->metrics[METRIC_STATES]));
}

const char *dispute_rival(const outcome *one, const outcome *outcomes, size_t engine_count) {
    for (size_t engine = 0; engine < engine_count; engine++) {
        const stored_run *judge = outcomes[engine].runs;
        const bool is_ours = judge != NULL && judge->timing[0] == '\0';
        for (size_t i = 0; is_ours && i < one->repetitions; i++) {
            if (contradict(&one->runs[i], judge)) {
                return judge->engine;
            }
        }
    }
    return NULL;
}
