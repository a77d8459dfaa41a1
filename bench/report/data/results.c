/* Sorts the runs once, and cuts the sorted list into groups, instances and outcomes. */
#include "report/data/results.h"

#include "report/data/dispute.h"
#include "report/figures/look.h"
#include "report/text/slug.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef int run_order(const stored_run *left, const stored_run *right);

/* Most comparisons are of equal texts, which strcmp finds much sooner. */
static int order_naturally(const char *left, const char *right) {
    return strcmp(left, right) == 0 ? 0 : strverscmp(left, right);
}

static int order_by_group(const stored_run *left, const stored_run *right) {
    int order = order_naturally(left->label, right->label);
    order = order != 0 ? order : strcmp(left->domain, right->domain);
    return order != 0 ? order : strcmp(left->mode, right->mode);
}

static int order_by_instance(const stored_run *left, const stored_run *right) {
    int order = order_by_group(left, right);
    return order != 0 ? order : order_naturally(left->instance, right->instance);
}

static int order_by_engine(const stored_run *left, const stored_run *right) {
    int order = order_by_instance(left, right);
    return order != 0 ? order : look_compare_engines(left->engine, right->engine);
}

static int compare_runs(const void *left, const void *right) {
    int order = order_by_engine(left, right);
    return order != 0
               ? order
               : strcmp(((const stored_run *)left)->status, ((const stored_run *)right)->status);
}

/* How many runs at the front are equal under `order`. */
static size_t span(const stored_run *runs, size_t count, run_order *order) {
    size_t length = 1;
    while (length < count && order(runs, &runs[length]) == 0) {
        length++;
    }
    return length;
}

static bool is_seed(const stored_run *run, size_t index) {
    return strcmp(run->parameters[index].name, "seed") == 0;
}

/* Runs are equal if their instances were generated alike, but for the seed. */
static int order_by_recipe(const stored_run *left, const stored_run *right) {
    int order = order_by_group(left, right);
    order = order != 0
                ? order
                : numbers_order((double)left->parameter_count, (double)right->parameter_count);
    for (size_t i = 0; order == 0 && i < left->parameter_count; i++) {
        order = strcmp(left->parameters[i].name, right->parameters[i].name);
        if (order == 0 && !is_seed(left, i)) {
            order = strcmp(left->parameters[i].value, right->parameters[i].value);
        }
    }
    return order;
}

static int compare_recipes(const void *left, const void *right) {
    return order_by_recipe(left, right);
}

/* Two mazes of one size differ a little in their free cells, yet belong to one point of a figure.
 */
static void share_sizes_among_seeds(memory_pool *pool, run_list *runs) {
    double *sizes = pool_allocate(pool, runs->count, sizeof *sizes);
    qsort(runs->items, runs->count, sizeof *runs->items, compare_recipes);
    for (size_t first = 0, length = 0; first < runs->count; first += length) {
        stored_run *alike = &runs->items[first];
        length = span(alike, runs->count - first, order_by_recipe);
        if (runs_parameter(alike, "seed") == NULL || runs_parameter(alike, "file") != NULL) {
            continue;
        }
        for (size_t i = 0; i < length; i++) {
            sizes[i] = alike[i].state_bound;
        }
        const double median = round(numbers_quartiles(sizes, length).median);
        for (size_t i = 0; i < length; i++) {
            alike[i].state_bound = median;
        }
    }
}

static outcome failed_outcome(const char *failure, const char *reason) {
    outcome failed = {.failure = failure, .reason = reason};
    for (metric which = 0; which < METRIC_COUNT; which++) {
        failed.metrics[which] = INFINITY;
    }
    return failed;
}

static outcome combine_repetitions(memory_pool *pool, const stored_run *runs, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (!runs[i].answered) {
            return failed_outcome(runs[i].status, runs[i].reason);
        }
    }
    outcome answered = {.reason = ""};
    double *values = pool_allocate(pool, count, sizeof *values);
    for (metric which = 0; which < METRIC_COUNT; which++) {
        for (size_t i = 0; i < count; i++) {
            values[i] = runs[i].metrics[which];
        }
        answered.metrics[which] = numbers_quartiles(values, count).median;
    }
    return answered;
}

static const stored_run *best_run(const stored_run *runs, size_t count) {
    const stored_run *best = runs;
    for (const stored_run *run = runs; run < runs + count; run++) {
        if (run->answered == best->answered ? run->layer_count > best->layer_count
                                            : run->answered) {
            best = run;
        }
    }
    return best;
}

static void withdraw_disputed(memory_pool *pool, outcome *outcomes, size_t engine_count) {
    for (outcome *one = outcomes; one < outcomes + engine_count; one++) {
        const char *rival = dispute_rival(one, outcomes, engine_count);
        if (rival != NULL) {
            outcome disputed =
                failed_outcome("disputed", pool_format(pool, "%s answers otherwise", rival));
            disputed.runs = one->runs;
            disputed.repetitions = one->repetitions;
            *one = disputed;
        }
    }
}

static const measured_instance *arrange_instance(memory_pool *pool, const result_group *group,
                                                 const stored_run *runs, size_t count) {
    measured_instance *instance = pool_allocate(pool, 1, sizeof *instance);
    instance->best_run = best_run(runs, count);
    instance->outcomes = pool_allocate(pool, group->engine_count, sizeof *instance->outcomes);
    size_t next = 0;
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        if (next < count && strcmp(runs[next].engine, group->engines[engine]) == 0) {
            size_t length = span(runs + next, count - next, order_by_engine);
            instance->outcomes[engine] = combine_repetitions(pool, runs + next, length);
            instance->outcomes[engine].runs = runs + next;
            instance->outcomes[engine].repetitions = length;
            next += length;
        } else {
            instance->outcomes[engine] = failed_outcome("not run", "");
        }
    }
    withdraw_disputed(pool, instance->outcomes, group->engine_count);
    return instance;
}

static int compare_engines(const void *left, const void *right) {
    return look_compare_engines(*(const char *const *)left, *(const char *const *)right);
}

static void list_engines(memory_pool *pool, const stored_run *runs, size_t count,
                         result_group *group) {
    const char **engines = pool_allocate(pool, count, sizeof *engines);
    for (size_t i = 0; i < count; i++) {
        engines[i] = runs[i].engine;
    }
    qsort(engines, count, sizeof *engines, compare_engines);
    for (size_t i = 0; i < count; i++) {
        if (i == 0 || strcmp(engines[i], engines[group->engine_count - 1]) != 0) {
            engines[group->engine_count++] = engines[i];
        }
    }
    group->engines = engines;
    group->engine_slugs = pool_allocate(pool, group->engine_count, sizeof *engines);
    slug_book slugs = {0};
    for (size_t i = 0; i < group->engine_count; i++) {
        group->engine_slugs[i] = slug_make(pool, &slugs, engines[i]);
    }
}

static result_group arrange_group(memory_pool *pool, const stored_run *runs, size_t count) {
    result_group group = {.label = runs->label, .mode = runs->mode, .domain = runs->domain};
    list_engines(pool, runs, count, &group);
    group.instances = pool_allocate(pool, count, sizeof(const measured_instance *));
    for (size_t next = 0; next < count;) {
        size_t length = span(runs + next, count - next, order_by_instance);
        group.instances[group.instance_count++] =
            arrange_instance(pool, &group, runs + next, length);
        next += length;
    }
    return group;
}

size_t results_find_engine(const result_group *group, const char *name) {
    size_t engine = name == NULL ? group->engine_count : 0;
    while (engine < group->engine_count && strcmp(group->engines[engine], name) != 0) {
        engine++;
    }
    return engine;
}

size_t results_count_answered(const result_group *group, size_t engine) {
    size_t answered = 0;
    for (size_t i = 0; i < group->instance_count; i++) {
        answered += group->instances[i]->outcomes[engine].failure == NULL;
    }
    return answered;
}

static size_t choose_baseline(const result_group *group, const char *wanted) {
    if (results_find_engine(group, wanted) < group->engine_count) {
        return results_find_engine(group, wanted);
    }
    size_t baseline = 0;
    for (size_t engine = 1; engine < group->engine_count; engine++) {
        if (results_count_answered(group, engine) > results_count_answered(group, baseline)) {
            baseline = engine;
        }
    }
    return baseline;
}

const measured_instance *results_featured(const result_group *group) {
    const measured_instance *featured = group->instances[0];
    size_t most_answers = 0;
    double most_states = 0;
    for (size_t i = 0; i < group->instance_count; i++) {
        size_t answers = 0;
        double states = 0;
        for (size_t engine = 0; engine < group->engine_count; engine++) {
            const outcome *one = &group->instances[i]->outcomes[engine];
            answers += one->failure == NULL;
            states = one->failure == NULL ? fmax(states, one->metrics[METRIC_STATES]) : states;
        }
        if (answers > most_answers || (answers == most_answers && states > most_states)) {
            featured = group->instances[i];
            most_answers = answers;
            most_states = states;
        }
    }
    return featured;
}

result_set results_arrange(memory_pool *pool, run_list *runs, const char *baseline) {
    slug_book slugs = {0};
    share_sizes_among_seeds(pool, runs);
    qsort(runs->items, runs->count, sizeof *runs->items, compare_runs);
    result_set results = {0};
    for (size_t next = 0; next < runs->count;) {
        size_t length = span(runs->items + next, runs->count - next, order_by_group);
        results.groups = pool_extend(pool, results.groups, results.count, sizeof *results.groups);
        result_group *group = &results.groups[results.count++];
        *group = arrange_group(pool, runs->items + next, length);
        group->baseline = choose_baseline(group, baseline);
        group->slug = slug_make(pool, &slugs, group->label);
        next += length;
    }
    return results;
}

aggregate results_aggregate(memory_pool *pool, const measured_instance *const *instances,
                            size_t count, size_t engine, metric which) {
    aggregate all = {.instances = count, .failures = ""};
    double *values = pool_allocate(pool, count, sizeof *values);
    size_t known = 0;
    for (size_t i = 0; i < count; i++) {
        const outcome *one = &instances[i]->outcomes[engine];
        values[known] = one->metrics[which];
        /* An instance that took no node has no time a node, and says nothing of the others'. */
        known += which < METRIC_NODE_SECONDS || !isnan(values[known]);
        if (one->failure == NULL) {
            all.answered++;
        } else if (strstr(all.failures, one->failure) == NULL) {
            all.failures = pool_join(pool, all.failures, ", ", one->failure);
        }
    }
    all.spread = numbers_quartiles(values, known);
    return all;
}
