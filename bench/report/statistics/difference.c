/* Pairs the instances of two groups by name, and compares their outcomes. */
#include "report/statistics/difference.h"

#include "common/numbers.h"
#include "report/data/variable.h"

#include <math.h>
#include <string.h>

enum {
    FEWEST_RUNS = 3 /* by chance, three runs all exceed three others once in twenty */
};

/* NULL if the two agree, or if either gave no answer. */
static const char *describe_change(memory_pool *pool, const run_record *before,
                                   const run_record *after) {
    static const variable *const counts[] = {&variable_distance, &variable_states,
                                             &variable_expanded, &variable_generated, NULL};
    if (!bfs_status_is_answer(before->status) || !bfs_status_is_answer(after->status)) {
        return NULL;
    }
    for (const variable *const *count = counts; *count != NULL; count++) {
        const double earlier = variable_in_record(*count, before);
        const double later = variable_in_record(*count, after);
        if (numbers_differ(earlier, later)) {
            return pool_format(pool, "%s %s, then %s", (*count)->name,
                               quantity_cell(pool, earlier, UNIT_COUNT).shown,
                               quantity_cell(pool, later, UNIT_COUNT).shown);
        }
    }
    if (before->status != after->status) {
        return pool_format(pool, "%s, then %s", bfs_status_name(before->status),
                           bfs_status_name(after->status));
    }
    const size_t depths = before->layers.count;
    const bool same_layers = depths == after->layers.count &&
                             (depths == 0 || memcmp(before->layers.sizes, after->layers.sizes,
                                                    depths * sizeof(uint64_t)) == 0);
    return same_layers ? NULL : "other layers";
}

static void cover_runs(difference *change, const outcome *before, const outcome *after) {
    for (size_t i = 0; i < before->repetitions * after->repetitions; i++) {
        const double ratio = after->runs[i % after->repetitions].record->seconds.value /
                             before->runs[i / after->repetitions].record->seconds.value;
        change->least_ratio = fmin(change->least_ratio, ratio);
        change->greatest_ratio = fmax(change->greatest_ratio, ratio);
    }
    if (before->repetitions < FEWEST_RUNS || after->repetitions < FEWEST_RUNS) {
        change->least_ratio = 0;
        change->greatest_ratio = INFINITY;
    }
}

typedef struct pairing {
    memory_pool *pool;
    difference change;
    double *seconds[2];
    double *ratios;
} pairing;

static void add_pair(pairing *work, const outcome *before, const outcome *after) {
    difference *change = &work->change;
    if (before->repetitions == 0 || after->repetitions == 0) {
        return;
    }
    change->shared++;
    /* Before failures are set apart: an answer that has changed is likely to be disputed too. */
    const char *words = describe_change(work->pool, before->runs->record, after->runs->record);
    if (words != NULL && change->changed++ == 0) {
        change->first_change =
            pool_format(work->pool, "%s on %s", words, before->runs->record->instance);
    }
    if (before->failure != NULL || after->failure != NULL) {
        change->lost += before->failure == NULL;
        change->gained += after->failure == NULL;
        return;
    }
    const double ratio = after->seconds / before->seconds;
    if (ratio > 0 && isfinite(ratio)) {
        work->seconds[0][change->pairs] = before->seconds;
        work->seconds[1][change->pairs] = after->seconds;
        work->ratios[change->pairs++] = ratio;
        cover_runs(change, before, after);
    }
}

/* The instances of a group are sorted by name, so the two lists are merged. */
difference difference_of(memory_pool *pool, const result_group *before, const result_group *after,
                         const char *engine) {
    const size_t engines[2] = {results_find_engine(before, engine),
                               results_find_engine(after, engine)};
    const size_t most = before->instance_count;
    double *room = pool_allocate(pool, 3 * most, sizeof *room);
    pairing work = {pool,
                    {.least_ratio = NAN, .greatest_ratio = NAN, .first_change = ""},
                    {room, room + most},
                    room + 2 * most};
    const bool is_in_both = engines[0] < before->engine_count && engines[1] < after->engine_count;
    for (size_t left = 0, right = 0; is_in_both && left < most && right < after->instance_count;) {
        const int order = strverscmp(before->instances[left]->best_run->record->instance,
                                     after->instances[right]->best_run->record->instance);
        if (order == 0) {
            add_pair(&work, &before->instances[left]->outcomes[engines[0]],
                     &after->instances[right]->outcomes[engines[1]]);
        }
        left += order <= 0;
        right += order >= 0;
    }
    work.change.seconds[0] = numbers_geometric_mean(work.seconds[0], work.change.pairs);
    work.change.seconds[1] = numbers_geometric_mean(work.seconds[1], work.change.pairs);
    work.change.ratio = interval_geometric_mean(work.ratios, work.change.pairs);
    return work.change;
}

int difference_trend(const difference *change, double tolerance) {
    const bool has_interval = !isnan(change->ratio.low);
    const double low = has_interval ? change->ratio.low : change->least_ratio;
    const double high = has_interval ? change->ratio.high : change->greatest_ratio;
    return (low > 1 + tolerance) - (high < 1 / (1 + tolerance));
}
