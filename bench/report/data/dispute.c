/* Records keep what each engine said, so a report has to compare them again. */
#include "report/data/dispute.h"

#include "report/data/variable.h"

#include <math.h>

static bool layers_differ(const bfs_layers *first, const bfs_layers *second) {
    for (size_t depth = 0; depth < first->count && depth < second->count; depth++) {
        if (first->sizes[depth] != second->sizes[depth]) {
            return true;
        }
    }
    return false;
}

static bool differ_in(const variable *number, const run_record *first, const run_record *second) {
    return islessgreater(variable_in_record(number, first), variable_in_record(number, second));
}

static bool contradict(const run_record *first, const run_record *second) {
    if (!bfs_status_is_answer(first->status) || !bfs_status_is_answer(second->status)) {
        return false;
    }
    if (first->status != second->status) {
        /* Two ways may prove `unreachable` before a depth limit stops the others. */
        return first->status == BFS_SOLVED || second->status == BFS_SOLVED;
    }
    return differ_in(&variable_distance, first, second) ||
           layers_differ(&first->layers, &second->layers) ||
           (first->status == BFS_COMPLETE && differ_in(&variable_states, first, second));
}

const char *dispute_rival(const outcome *one, const outcome *outcomes, size_t engine_count) {
    for (size_t engine = 0; engine < engine_count; engine++) {
        const stored_run *judge = outcomes[engine].runs;
        const bool is_ours = judge != NULL && judge->record->timing == NULL;
        for (size_t i = 0; is_ours && i < one->repetitions; i++) {
            if (contradict(one->runs[i].record, judge->record)) {
                return judge->engine;
            }
        }
    }
    return NULL;
}
