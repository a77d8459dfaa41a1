/* States in each layer of an exploration. Engines agree on these, so a curve is a setting. */
#include "report/data/settings.h"
#include "report/figures/automatic.h"

#include <string.h>

enum {
    MOST_CURVES = 7
};

static bool is_complete(const stored_run *run) {
    return run->record->status == BFS_COMPLETE;
}

/* The layers that are known for every instance. Those past a complete exploration are empty. */
static size_t known_layers(const setting *family) {
    size_t deepest = 0;
    size_t first_cut = SIZE_MAX;
    for (size_t i = 0; i < family->count; i++) {
        const stored_run *run = family->instances[i]->best_run;
        deepest = run->record->layers.count > deepest ? run->record->layers.count : deepest;
        if (!is_complete(run) && run->record->layers.count < first_cut) {
            first_cut = run->record->layers.count;
        }
    }
    return first_cut < deepest ? first_cut : deepest;
}

static aggregate layer_size(memory_pool *pool, const setting *family, size_t depth) {
    double *sizes = pool_allocate(pool, family->count, sizeof *sizes);
    for (size_t i = 0; i < family->count; i++) {
        const stored_run *run = family->instances[i]->best_run;
        sizes[i] = depth < run->record->layers.count ? (double)run->record->layers.sizes[depth] : 0;
    }
    return aggregate_of_values(sizes, family->count);
}

/* Why the curve stops short, or NULL if it does not. */
static const char *cause_of_cut(const setting *family) {
    for (size_t i = 0; i < family->count; i++) {
        if (!is_complete(family->instances[i]->best_run)) {
            return record_status_name(family->instances[i]->best_run->record);
        }
    }
    return NULL;
}

static void add_curve(memory_pool *pool, figure *added, const setting *family) {
    const char *name =
        family->name[0] == '\0' ? family->instances[0]->best_run->record->domain : family->name;
    figure_series *series =
        figure_add_series(pool, added, name, look_by_number(added->series_count));
    size_t layers = known_layers(family);
    for (size_t depth = 0; depth < layers; depth++) {
        figure_add_point(pool, series, (double)depth, layer_size(pool, family, depth));
    }
    const char *cause = cause_of_cut(family);
    if (cause != NULL) {
        figure_add_point(pool, series, (double)layers, aggregate_of_failure(cause, family->count));
    } else if (layers == 0) {
        figure_add_point(pool, series, 0, layer_size(pool, family, 0));
    }
}

static void add_family(figure_list *figures, const result_group *group, const setting *family) {
    const figure model = {
        .drawing = &drawing_curves,
        .kind = "layers",
        .title = group->label,
        .subtitle = family->name,
        .caption = pool_format(figures->pool,
                               "States at each distance from the start: %s. Where a curve "
                               "has several instances, points are medians and bars quartiles.",
                               family->description),
        .value_label = "States in the layer",
        .x_label = "Distance from the start (moves)",
    };
    result_group part = *group;
    part.instances = family->instances;
    part.instance_count = family->count;
    setting_list curves = settings_split(figures->pool, &part, NULL, false);
    figure *added = NULL;
    for (size_t i = 0; i < curves.count; i++) {
        if (added == NULL || added->series_count == MOST_CURVES) {
            added = figure_add(figures, &model);
        }
        add_curve(figures->pool, added, &curves.items[i]);
    }
}

/* The curves of a figure differ in one factor: the one that leaves the fewest figures. */
void automatic_add_layers(figure_list *figures, const result_group *group) {
    if (strcmp(group->mode, "explore") != 0) {
        return;
    }
    setting_list families = settings_split(figures->pool, group, NULL, true);
    name_list swept = settings_swept(figures->pool, group);
    for (size_t i = 0; i < swept.count; i++) {
        setting_list others = settings_split(figures->pool, group, swept.items[i], true);
        families = others.count < families.count ? others : families;
    }
    for (size_t i = 0; i < families.count; i++) {
        add_family(figures, group, &families.items[i]);
    }
}
