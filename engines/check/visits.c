/* Visitors must receive each state once, with its depth, by rising depth. */
#include "check/judge.h"
#include "check/probe.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

typedef struct side {
    const char *visitor;
    const bfs_visits *visits;
    const bfs_layers *layers;
    bfs_query query; /* for exploring from where this side begins */
    bfs_expand_function *expand;
} side;

static bool keep(bfs_visit_log *log, bfs_visits *visits, const bfs_word *states, size_t count,
                 uint64_t depth) {
    const size_t words = log->state_words;
    if (visits->count + count > visits->capacity) {
        const size_t capacity = 2 * (visits->count + count);
        bfs_word *entries = reallocarray(visits->entries, capacity, (words + 1) * sizeof *entries);
        if (entries == NULL) {
            log->lacks_memory = true;
            return false;
        }
        visits->entries = entries;
        visits->capacity = capacity;
    }
    for (size_t index = 0; index < count; index++) {
        bfs_word *entry = visits->entries + visits->count++ * (words + 1);
        entry[0] = depth;
        memcpy(entry + 1, states + index * words, words * sizeof *entry);
    }
    return true;
}

static bool visit(void *context, const bfs_word *states, size_t count, uint64_t depth) {
    bfs_visit_log *log = context;
    return keep(log, &log->forward, states, count, depth) && log->forward.count < log->limit;
}

static bool visit_backward(void *context, const bfs_word *states, size_t count, uint64_t depth) {
    bfs_visit_log *log = context;
    return keep(log, &log->backward, states, count, depth);
}

void bfs_visit_log_attach(bfs_visit_log *log, bfs_query *query) {
    query->visit = visit;
    query->visit_backward = visit_backward;
    query->visit_context = log;
}

void bfs_visit_log_release(bfs_visit_log *log) {
    free(log->forward.entries);
    free(log->backward.entries);
}

static bool each_is_right(const bfs_judge *judge, const side *way, const bfs_reference *truth,
                          bool *is_visited) {
    uint64_t deepest = 0;
    for (size_t index = 0; index < way->visits->count; index++) {
        const bfs_word *entry = way->visits->entries + index * (judge->space->state_words + 1);
        const uint64_t position = bfs_reference_find(truth, entry + 1);
        const char *fault = NULL;
        if (position == BFS_NO_STATE || truth->lineages[position].depth != entry[0]) {
            fault = "which is not its depth; visit a layer before completing it";
        } else if (is_visited[position] || entry[0] < deepest) {
            fault = is_visited[position] ? "for the second time" : "after a deeper state";
        }
        if (fault != NULL) {
            return bfs_check_fail(judge->check, "%s is given %s at depth %" PRIu64 ", %s",
                                  way->visitor, bfs_words_text(judge->space, entry + 1).text,
                                  entry[0], fault);
        }
        is_visited[position] = true;
        deepest = entry[0];
    }
    return true;
}

static bool none_is_missing(const bfs_judge *judge, const side *way, const bfs_reference *truth,
                            const bool *is_visited) {
    for (uint64_t position = 0; position < truth->result.states; position++) {
        const uint64_t depth = truth->lineages[position].depth;
        if (!is_visited[position] && depth < way->layers->count &&
            depth >= way->query.first_visited_depth) {
            const bfs_word *state = truth->states + position * judge->space->state_words;
            return bfs_check_fail(judge->check,
                                  "%s is never given %s, of the complete layer %" PRIu64,
                                  way->visitor, bfs_words_text(judge->space, state).text, depth);
        }
    }
    return true;
}

/* The layers are compared here too, since nothing else looks at the last one or at backward ones.
 */
static bool side_holds(const bfs_judge *judge, side way, const char *engine) {
    way.query.mode = BFS_EXPLORE;
    way.query.has_max_depth = true;
    way.query.max_depth = way.layers->count;
    bfs_result own = {.layers = *way.layers};
    memcpy(own.engine, engine, sizeof own.engine);
    bfs_reference truth;
    bool holds = bfs_check_reference(judge->check, judge->space, &way.query,
                                     (bfs_reference_rules){.expand = way.expand}, &truth);
    bfs_check_step(judge->check, NULL, BFS_NO_STATE);
    bool *is_visited = calloc(truth.result.states + 1, sizeof *is_visited);
    if (is_visited == NULL) {
        holds = bfs_check_lacks_memory(judge->check);
    } else {
        holds = holds && bfs_results_agree(&own, &truth.result, &judge->check->error) &&
                each_is_right(judge, &way, &truth, is_visited) &&
                none_is_missing(judge, &way, &truth, is_visited);
    }
    free(is_visited);
    bfs_reference_release(&truth);
    return holds;
}

bool bfs_visit_log_judge(const bfs_visit_log *log, const bfs_judge *judge, const bfs_query *query,
                         const bfs_result *result) {
    if (log->lacks_memory) {
        return bfs_check_lacks_memory(judge->check);
    }
    if (query->mode == BFS_SOLVE && query->unreachable_because != NULL) {
        return true;
    }
    const side forward = {"bfs_visit", &log->forward, &result->layers, *query, NULL};
    const side backward = {"bfs_visit_backward",
                           &log->backward,
                           &result->backward_layers,
                           {.starts = query->goals, .start_count = query->goal_count},
                           bfs_space_predecessors(judge->space)};
    return side_holds(judge, forward, result->engine) &&
           (result->backward_layers.count == 0 || side_holds(judge, backward, result->engine));
}
