/* For each label and engine: what it answered, its medians, and its speed against a baseline. */
#include "report/summary.h"

#include "report/quantity.h"

static const table_column summary_columns[] = {
    {"label", NULL, false},         {"domain", NULL, false},
    {"mode", NULL, false},          {"engine", "engine", false},
    {"answered", "answered", true}, {"instances", NULL, true},
    {"expanded", "expanded", true}, {"generated", NULL, true},
    {"seconds", "time", true},      {"peak_bytes", "memory", true},
    {"baseline", NULL, false},      {"speedup", "speed-up", true},
    {"pairs", "pairs", true},       {"unanswered", "unanswered", false},
};

static const table_column unanswered_columns[] = {
    {"label", "label", false},   {"instance", "instance", false}, {"engine", "engine", false},
    {"status", "status", false}, {"reason", "reason", false},
};

static aggregate over_group(memory_pool *pool, const result_group *group, size_t engine,
                            metric which) {
    return results_aggregate(pool, group->instances, group->instance_count, engine, which);
}

/* The plainest of the engines that answered the most, which gives the others the most pairs. */
static size_t choose_baseline(memory_pool *pool, const result_group *group) {
    size_t baseline = 0;
    size_t most = 0;
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        size_t answered = over_group(pool, group, engine, METRIC_SECONDS).answered;
        if (answered > most) {
            most = answered;
            baseline = engine;
        }
    }
    return baseline;
}

static bool is_timed(const outcome *one) {
    return one->failure == NULL && one->metrics[METRIC_SECONDS] > 0;
}

/* Fills `ratios` for the instances that both engines answered, and returns their number. */
static size_t pair_speeds(const result_group *group, size_t engine, size_t baseline,
                          double *ratios) {
    size_t pairs = 0;
    for (size_t i = 0; i < group->instance_count; i++) {
        const outcome *own = &group->instances[i]->outcomes[engine];
        const outcome *other = &group->instances[i]->outcomes[baseline];
        if (is_timed(own) && is_timed(other)) {
            ratios[pairs++] = other->metrics[METRIC_SECONDS] / own->metrics[METRIC_SECONDS];
        }
    }
    return pairs;
}

static table_cell median_cell(memory_pool *pool, const result_group *group, size_t engine,
                              metric which, quantity_unit unit) {
    return quantity_cell(pool, over_group(pool, group, engine, which).spread.median, unit);
}

static void fill_row(table *summary, const result_group *group, size_t engine, size_t baseline) {
    memory_pool *pool = summary->pool;
    aggregate all = over_group(pool, group, engine, METRIC_SECONDS);
    table_cell answered = quantity_cell(pool, (double)all.answered, UNIT_COUNT);
    answered.shown = pool_format(pool, "%zu/%zu", all.answered, all.instances);
    double *ratios = pool_allocate(pool, group->instance_count, sizeof *ratios);
    size_t pairs = pair_speeds(group, engine, baseline, ratios);
    const table_cell cells[] = {
        table_text(group->label),
        table_text(group->domain),
        table_text(group->mode),
        table_text(group->engines[engine]),
        answered,
        quantity_cell(pool, (double)all.instances, UNIT_COUNT),
        median_cell(pool, group, engine, METRIC_EXPANDED, UNIT_COUNT),
        median_cell(pool, group, engine, METRIC_GENERATED, UNIT_COUNT),
        quantity_cell(pool, all.spread.median, UNIT_SECONDS),
        median_cell(pool, group, engine, METRIC_PEAK_BYTES, UNIT_BYTES),
        table_text(group->engines[baseline]),
        quantity_cell(pool, statistics_geometric_mean(ratios, pairs), UNIT_RATIO),
        quantity_cell(pool, (double)pairs, UNIT_COUNT),
        table_text(all.failures),
    };
    table_fill(summary, cells, sizeof cells / sizeof *cells);
}

table *summary_table(memory_pool *pool, const result_set *results) {
    table *summary = table_create(pool, "summary", "Summary");
    summary->note =
        "Expanded nodes, time and peak memory are medians over all of a label's instances. An "
        "unanswered instance counts as worse than any answered one, so an engine that answered "
        "half or fewer has no median. Speed-up is the geometric mean of the baseline's time over "
        "the engine's, on the instances that both answered (the pairs).";
    table_add_columns(summary, summary_columns, sizeof summary_columns / sizeof *summary_columns);
    for (size_t i = 0; i < results->count; i++) {
        const result_group *group = &results->groups[i];
        size_t baseline = choose_baseline(pool, group);
        const char *section =
            pool_format(pool, "%s (%s %s): medians, and speed-up over %s", group->label,
                        group->mode, group->domain, group->engines[baseline]);
        for (size_t engine = 0; engine < group->engine_count; engine++) {
            table_add_row(summary, engine == 0 ? section : NULL);
            fill_row(summary, group, engine, baseline);
        }
    }
    return summary;
}

static void add_unanswered(table *list, const result_group *group,
                           const measured_instance *instance) {
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const outcome *one = &instance->outcomes[engine];
        if (one->failure != NULL) {
            const table_cell cells[] = {table_text(group->label),
                                        table_text(instance->best_run->instance),
                                        table_text(group->engines[engine]),
                                        table_text(one->failure), table_text(one->reason)};
            table_add_row(list, NULL);
            table_fill(list, cells, sizeof cells / sizeof *cells);
        }
    }
}

table *summary_unanswered_table(memory_pool *pool, const result_set *results) {
    table *list = table_create(pool, "unanswered", "Unanswered cases");
    table_add_columns(list, unanswered_columns,
                      sizeof unanswered_columns / sizeof *unanswered_columns);
    for (size_t i = 0; i < results->count; i++) {
        const result_group *group = &results->groups[i];
        for (size_t instance = 0; instance < group->instance_count; instance++) {
            add_unanswered(list, group, group->instances[instance]);
        }
    }
    return list;
}
