/* Describes each instance by its factors, and sorts those with one description together. */
#include "report/data/settings.h"

#include "common/numbers.h"
#include "report/text/quantity.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

bool settings_names_file(const char *parameter) {
    return strcmp(parameter, "file") == 0 || strcmp(parameter, "scen") == 0 ||
           strcmp(parameter, "queries") == 0;
}

static bool is_factor(const stored_run *run, const char *name) {
    static const char *const pickers[] = {"seed", "start", "target", "goal",
                                          "case", "from",  "to",     "scramble"};
    for (size_t i = 0; i < sizeof pickers / sizeof *pickers; i++) {
        if (strcmp(name, pickers[i]) == 0) {
            return false;
        }
    }
    return !(run->is_of_set && settings_names_file(name));
}

/* Adds the factors of `run` that `other` lacks, or has another value for. */
static void add_differences(memory_pool *pool, const stored_run *run, const stored_run *other,
                            name_list *swept) {
    for (size_t i = 0; i < run->record->parameters.count; i++) {
        const bfs_setting *own = &run->record->parameters.items[i];
        const char *value = runs_parameter(other, own->name);
        if ((value == NULL || strcmp(value, own->value) != 0) && is_factor(run, own->name)) {
            names_add_once(pool, swept, own->name);
        }
    }
}

name_list settings_swept(memory_pool *pool, const result_group *group) {
    name_list swept = {0};
    const stored_run *first = group->instances[0]->best_run;
    for (size_t i = 1; i < group->instance_count; i++) {
        add_differences(pool, first, group->instances[i]->best_run, &swept);
        add_differences(pool, group->instances[i]->best_run, first, &swept);
    }
    return swept;
}

/* All the factors but the one on the axis, or of those the ones in `only`. */
static const char *list_factors(memory_pool *pool, const stored_run *run, const char *on_axis,
                                const name_list *only) {
    const char *list = "";
    for (size_t i = 0; i < run->record->parameters.count; i++) {
        const bfs_setting *own = &run->record->parameters.items[i];
        if (is_factor(run, own->name) && (on_axis == NULL || strcmp(own->name, on_axis) != 0) &&
            (only == NULL || names_has(only, own->name))) {
            list = pool_join(pool, list, ", ", pool_format(pool, "%s %s", own->name, own->value));
        }
    }
    return list;
}

const char *settings_spell(memory_pool *pool, const stored_run *run, const name_list *factors) {
    return list_factors(pool, run, NULL, factors);
}

static const char *size_of(memory_pool *pool, const stored_run *run) {
    return pool_format(pool, "%s %s states", run->is_of_set ? "typically" : "up to",
                       quantity_cell(pool, run->size, UNIT_COUNT).shown);
}

static const char *describe(memory_pool *pool, const stored_run *run, const char *on_axis,
                            bool sizes_vary) {
    const char *text =
        pool_format(pool, "domain %s, mode %s", run->record->domain, record_mode_name(run->record));
    const char *factors = list_factors(pool, run, on_axis, NULL);
    if (factors[0] != '\0') {
        text = pool_join(pool, text, ", ", factors);
    }
    if (!sizes_vary && run->size > 0) {
        text = pool_join(pool, text, ", ", size_of(pool, run));
    }
    return text;
}

typedef struct described {
    const char *description;
    size_t index;
} described;

static int compare_described(const void *left, const void *right) {
    const described *first = left;
    const described *second = right;
    int order = strverscmp(first->description, second->description);
    return order != 0 ? order : numbers_order((double)first->index, (double)second->index);
}

/* Values that the file does not list come last, and numbers among them by size. */
static int compare_values(const catalogue_label *label, const char *factor, const char *first,
                          const char *second) {
    int order = numbers_order((double)catalogue_position(label, factor, first),
                              (double)catalogue_position(label, factor, second));
    order = order != 0 ? order
                       : numbers_order(fmin(numbers_parse(first), INFINITY),
                                       fmin(numbers_parse(second), INFINITY));
    return order != 0 ? order : strverscmp(first, second);
}

static int compare_settings(const void *left, const void *right, void *context) {
    const name_list *factors = context;
    const setting *first = left;
    const setting *second = right;
    const stored_run *ours = first->instances[0]->best_run;
    const stored_run *theirs = second->instances[0]->best_run;
    int order = 0;
    for (size_t i = 0; order == 0 && i < factors->count; i++) {
        const char *factor = factors->items[i];
        order = compare_values(ours->label, factor, record_or_empty(runs_parameter(ours, factor)),
                               record_or_empty(runs_parameter(theirs, factor)));
    }
    order = order != 0 ? order : numbers_order(ours->size, theirs->size);
    return order != 0 ? order : strverscmp(first->description, second->description);
}

/* A setting for each description, named by the factors that differ among them. */
static setting_list gather(memory_pool *pool, const result_group *group, described *sorted,
                           name_list factors) {
    qsort(sorted, group->instance_count, sizeof *sorted, compare_described);
    const measured_instance **instances =
        pool_allocate(pool, group->instance_count, sizeof(const measured_instance *));
    setting_list list = {.items = pool_allocate(pool, group->instance_count, sizeof *list.items)};
    for (size_t i = 0; i < group->instance_count; i++) {
        instances[i] = group->instances[sorted[i].index];
        if (i == 0 || strcmp(sorted[i].description, sorted[i - 1].description) != 0) {
            const char *name = settings_spell(pool, instances[i]->best_run, &factors);
            list.items[list.count++] = (setting){name, sorted[i].description, &instances[i], 0};
        }
        list.items[list.count - 1].count++;
    }
    qsort_r(list.items, list.count, sizeof *list.items, compare_settings, &factors);
    return list;
}

setting_list settings_split(memory_pool *pool, const result_group *group, const char *on_axis,
                            bool sizes_vary) {
    described *all = pool_allocate(pool, group->instance_count, sizeof *all);
    for (size_t i = 0; i < group->instance_count; i++) {
        all[i] = (described){describe(pool, group->instances[i]->best_run, on_axis, sizes_vary), i};
    }
    const name_list swept = settings_swept(pool, group);
    name_list held = {0};
    for (size_t i = 0; i < swept.count; i++) {
        if (on_axis == NULL || strcmp(swept.items[i], on_axis) != 0) {
            names_add(pool, &held, swept.items[i]);
        }
    }
    const setting_list list = gather(pool, group, all, held);
    for (size_t i = 0; list.count > 1 && i < list.count; i++) {
        const stored_run *run = list.items[i].instances[0]->best_run;
        if (list.items[i].name[0] == '\0' && !sizes_vary && run->size > 0) {
            list.items[i].name = size_of(pool, run);
        }
    }
    return list;
}

bool settings_sets_size(memory_pool *pool, const result_group *group, const char *factor) {
    const setting_list settings = settings_split(pool, group, factor, true);
    for (const setting *family = settings.items; family < settings.items + settings.count;
         family++) {
        const double first = family->instances[0]->best_run->size;
        for (size_t i = 0; i < family->count; i++) {
            if (fabs(log2(family->instances[i]->best_run->size / first)) > 1) {
                return true;
            }
        }
    }
    return false;
}

name_list settings_sizing(memory_pool *pool, const result_group *group) {
    const name_list swept = settings_swept(pool, group);
    name_list sizing = {0};
    for (size_t i = 0; i < swept.count; i++) {
        const char *factor = swept.items[i];
        /* A generator may draw a puzzle of another size for each depth, which is no sweep. */
        if (strcmp(factor, "depth") != 0 && !settings_names_file(factor) &&
            settings_sets_size(pool, group, factor)) {
            names_add(pool, &sizing, factor);
        }
    }
    return sizing;
}

setting_list settings_by_size(memory_pool *pool, const result_group *group) {
    described *all = pool_allocate(pool, group->instance_count, sizeof *all);
    for (size_t i = 0; i < group->instance_count; i++) {
        all[i] = (described){group->instances[i]->size, i};
    }
    return gather(pool, group, all, settings_sizing(pool, group));
}
