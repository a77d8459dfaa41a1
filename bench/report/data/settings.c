/* Describes each instance by its factors, and sorts those with one description together. */
#include "report/data/settings.h"

#include "report/text/quantity.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct described {
    const char *description;
    size_t index;
} described;

static bool is_among(const char *name, const char *const *names, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (strcmp(name, names[i]) == 0) {
            return true;
        }
    }
    return false;
}

bool settings_lists(const name_list *names, const char *name) {
    return is_among(name, names->items, names->count);
}

static bool is_factor(const char *name, const char *on_axis) {
    static const char *const pickers[] = {"seed", "start", "target", "goal",
                                          "case", "from",  "to",     "scramble"};
    return !is_among(name, pickers, sizeof pickers / sizeof *pickers) &&
           (on_axis == NULL || strcmp(name, on_axis) != 0);
}

/* Adds the factors of `run` that `other` lacks, or has another value for. */
static void add_differences(memory_pool *pool, const stored_run *run, const stored_run *other,
                            name_list *swept) {
    for (size_t i = 0; i < run->parameter_count; i++) {
        const parameter *own = &run->parameters[i];
        const char *value = runs_parameter(other, own->name);
        if ((value == NULL || strcmp(value, own->value) != 0) && is_factor(own->name, NULL) &&
            !settings_lists(swept, own->name)) {
            swept->items = pool_extend(pool, swept->items, swept->count, sizeof *swept->items);
            swept->items[swept->count++] = own->name;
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

/* "dead-fraction 0.1, wheels 4": all the factors, or those in `only`. */
static const char *list_factors(memory_pool *pool, const stored_run *run, const char *on_axis,
                                const name_list *only) {
    const char *list = "";
    for (size_t i = 0; i < run->parameter_count; i++) {
        const parameter *own = &run->parameters[i];
        if (is_factor(own->name, on_axis) && (only == NULL || settings_lists(only, own->name))) {
            list = pool_join(pool, list, ", ", pool_format(pool, "%s %s", own->name, own->value));
        }
    }
    return list;
}

static const char *size_of(memory_pool *pool, const stored_run *run) {
    return pool_format(pool, "up to %s states",
                       quantity_cell(pool, run->state_bound, UNIT_COUNT).shown);
}

static const char *describe(memory_pool *pool, const stored_run *run, const char *on_axis,
                            bool sizes_vary) {
    const char *text = pool_format(pool, "domain %s, mode %s", run->domain, run->mode);
    const char *factors = list_factors(pool, run, on_axis, NULL);
    if (factors[0] != '\0') {
        text = pool_join(pool, text, ", ", factors);
    }
    if (!sizes_vary && run->state_bound > 0) {
        text = pool_join(pool, text, ", ", size_of(pool, run));
    }
    return text;
}

static int compare_described(const void *left, const void *right) {
    const described *first = left;
    const described *second = right;
    int order = strverscmp(first->description, second->description);
    return order != 0 ? order : numbers_order((double)first->index, (double)second->index);
}

setting_list settings_split(memory_pool *pool, const result_group *group, const char *on_axis,
                            bool sizes_vary) {
    described *sorted = pool_allocate(pool, group->instance_count, sizeof *sorted);
    for (size_t i = 0; i < group->instance_count; i++) {
        const stored_run *run = group->instances[i]->best_run;
        sorted[i] = (described){describe(pool, run, on_axis, sizes_vary), i};
    }
    qsort(sorted, group->instance_count, sizeof *sorted, compare_described);
    const measured_instance **instances =
        pool_allocate(pool, group->instance_count, sizeof(const measured_instance *));
    name_list swept = settings_swept(pool, group);
    setting_list list = {.items = pool_allocate(pool, group->instance_count, sizeof *list.items)};
    for (size_t i = 0; i < group->instance_count; i++) {
        instances[i] = group->instances[sorted[i].index];
        if (i == 0 || strcmp(sorted[i].description, sorted[i - 1].description) != 0) {
            const char *name = list_factors(pool, instances[i]->best_run, on_axis, &swept);
            list.items[list.count++] = (setting){name, sorted[i].description, &instances[i], 0};
        }
        list.items[list.count - 1].count++;
    }
    for (size_t i = 0; list.count > 1 && i < list.count; i++) {
        const stored_run *run = list.items[i].instances[0]->best_run;
        if (list.items[i].name[0] == '\0' && !sizes_vary && run->state_bound > 0) {
            list.items[i].name = size_of(pool, run);
        }
    }
    return list;
}
