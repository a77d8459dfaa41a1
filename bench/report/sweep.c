/* Gathers a setting's instances into stops along an axis, and makes a point of each stop. */
#include "report/sweep.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* Instances at one position. Two values of the factor are two stops, even at one position: a 2x6
 * board has as many states as a 3x4 board, but is another puzzle. */
typedef struct stop {
    double x;
    const char *value; /* of the axis's factor */
    const measured_instance **instances;
    size_t count;
} stop;

typedef struct route {
    stop *stops;
    size_t count;
    size_t unplaced; /* instances that have no position */
} route;

static int compare_stops(const void *left, const void *right) {
    const stop *first = left;
    const stop *second = right;
    int order = statistics_order(first->x, second->x);
    return order != 0 ? order : strverscmp(first->value, second->value);
}

static route find_route(memory_pool *pool, const setting *family, const sweep_axis *axis) {
    stop *singles = pool_allocate(pool, family->count, sizeof *singles);
    size_t placed = 0;
    for (size_t i = 0; i < family->count; i++) {
        const stored_run *run = family->instances[i]->best_run;
        const char *value = axis->factor == NULL ? NULL : runs_parameter(run, axis->factor);
        double x = axis->position(run);
        if (isfinite(x)) {
            singles[placed++] = (stop){x, value == NULL ? "" : value, &family->instances[i], 1};
        }
    }
    qsort(singles, placed, sizeof *singles, compare_stops);
    const measured_instance **sorted = pool_allocate(pool, placed, sizeof(measured_instance *));
    route found = {pool_allocate(pool, placed, sizeof(stop)), 0, family->count - placed};
    for (size_t i = 0; i < placed; i++) {
        sorted[i] = singles[i].instances[0];
        if (i == 0 || compare_stops(&singles[i - 1], &singles[i]) != 0) {
            found.stops[found.count++] = (stop){singles[i].x, singles[i].value, &sorted[i], 0};
        }
        found.stops[found.count - 1].count++;
    }
    return found;
}

static const char *describe_points(memory_pool *pool, const route *along) {
    size_t fewest = SIZE_MAX;
    size_t most = 0;
    for (size_t i = 0; i < along->count; i++) {
        fewest = along->stops[i].count < fewest ? along->stops[i].count : fewest;
        most = along->stops[i].count > most ? along->stops[i].count : most;
    }
    if (most == 1) {
        return "Each point is one instance.";
    }
    const char *range = fewest == most ? "" : pool_format(pool, "%zu to ", fewest);
    return pool_format(pool, "Points are medians, and bars quartiles, over %s%zu instances.", range,
                       most);
}

/* Says which values of the factor the stops stand for, where the axis does not show them. */
static const char *describe_stops(memory_pool *pool, const route *along, const sweep_axis *axis) {
    if (!axis->sizes_vary || axis->factor == NULL) {
        return "";
    }
    const char *values = "";
    for (size_t i = 0; i < along->count; i++) {
        values = pool_join(pool, values, ", ", along->stops[i].value);
    }
    return pool_format(pool, " From the left: %s %s.", axis->factor, values);
}

static const char *make_caption(memory_pool *pool, const setting *family, const route *along,
                                const sweep_axis *axis, metric which) {
    const char *caption =
        pool_format(pool, "%s against %s: %s.%s %s Markers that coincide are set in a row.",
                    figure_metrics[which].label, axis->word, family->description,
                    describe_stops(pool, along, axis), describe_points(pool, along));
    if (along->unplaced > 0) {
        caption = pool_format(pool, "%s Left out for having no known %s: %zu of %zu instances.",
                              caption, axis->word, along->unplaced, family->count);
    }
    return caption;
}

static void add_figure(figure_list *figures, const result_group *group, const setting *family,
                       const route *along, const sweep_axis *axis, metric which) {
    memory_pool *pool = figures->pool;
    const figure model = {
        .layout = LAYOUT_CURVES,
        .kind = pool_format(pool, "%s-%s", figure_metrics[which].word, axis->word),
        .title = group->label,
        .subtitle = family->name,
        .caption = make_caption(pool, family, along, axis, which),
        .measure = &figure_metrics[which],
        .x_label = axis->label,
        .log_x = axis->is_logarithmic,
        .shares_x = true,
    };
    figure *added = figure_add(figures, &model);
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const char *name = group->engines[engine];
        figure_series *series =
            figure_add_series(pool, added, name, look_of_engine(&figures->looks, name));
        for (const stop *at = along->stops; at < along->stops + along->count; at++) {
            figure_add_point(pool, series, at->x,
                             results_aggregate(pool, at->instances, at->count, engine, which));
        }
    }
}

void sweep_add_figures(figure_list *figures, const result_group *group, const sweep_axis *axis,
                       const metric *metrics, size_t metric_count) {
    setting_list settings = settings_split(figures->pool, group, axis->factor, axis->sizes_vary);
    for (size_t i = 0; i < settings.count; i++) {
        route along = find_route(figures->pool, &settings.items[i], axis);
        if (along.count < axis->fewest_stops ||
            along.stops[0].x == along.stops[along.count - 1].x) {
            continue;
        }
        for (size_t j = 0; j < metric_count; j++) {
            add_figure(figures, group, &settings.items[i], &along, axis, metrics[j]);
        }
    }
}
