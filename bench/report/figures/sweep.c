/* Gathers a setting's instances into stops along an axis, and makes a point of each stop. */
#include "report/figures/sweep.h"

#include "report/statistics/ratio.h"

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
    int order = numbers_order(first->x, second->x);
    return order != 0 ? order : strverscmp(first->value, second->value);
}

double sweep_number(const char *value) {
    char *end = NULL;
    const double number = value != NULL ? strtod(value, &end) : NAN;
    return value != NULL && end != value && *end == '\0' ? number : NAN;
}

bool sweep_sets_size(memory_pool *pool, const result_group *group, const char *factor) {
    const setting_list settings = settings_split(pool, group, factor, true);
    for (const setting *family = settings.items; family < settings.items + settings.count;
         family++) {
        const double first = family->instances[0]->best_run->state_bound;
        for (size_t i = 0; i < family->count; i++) {
            if (fabs(log2(family->instances[i]->best_run->state_bound / first)) > 1) {
                return true;
            }
        }
    }
    return false;
}

static route find_route(memory_pool *pool, const setting *family, const sweep_axis *axis) {
    stop *singles = pool_allocate(pool, family->count, sizeof *singles);
    size_t placed = 0;
    for (size_t i = 0; i < family->count; i++) {
        const stored_run *run = family->instances[i]->best_run;
        const char *value = axis->factor == NULL ? NULL : runs_parameter(run, axis->factor);
        double x = axis->position != NULL ? axis->position(run) : sweep_number(value);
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

static figure *begin_figure(figure_list *figures, const result_group *group, const setting *family,
                            const sweep_axis *axis, const figure_measure *measure,
                            const char *caption) {
    const figure model = {
        .drawing = &drawing_curves,
        .kind = pool_format(figures->pool, "%s-%s", measure->word, axis->word),
        .title = group->label,
        .subtitle = family->name,
        .caption = caption,
        .measure = measure,
        .x_label = axis->label,
        .log_x = axis->is_logarithmic,
        .shares_x = true,
    };
    return figure_add(figures, &model);
}

static void add_figure(figure_list *figures, const result_group *group, const setting *family,
                       const route *along, const sweep_axis *axis, metric which) {
    memory_pool *pool = figures->pool;
    figure *added = begin_figure(figures, group, family, axis, &figure_metrics[which],
                                 make_caption(pool, family, along, axis, which));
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

static aggregate speedup_at(memory_pool *pool, const result_group *group, const stop *at,
                            size_t engine) {
    aggregate value = results_aggregate(pool, at->instances, at->count, engine, METRIC_SECONDS);
    const estimate speed = ratio_of(at->instances, at->count, engine, group->baseline).speed;
    if (value.answered > 0) {
        value.spread = isnan(speed.low) ? (quartiles){speed.mean, speed.mean, speed.mean}
                                        : (quartiles){speed.low, speed.mean, speed.high};
    }
    return value;
}

static void add_speedups(figure_list *figures, const result_group *group, const setting *family,
                         const route *along, const sweep_axis *axis) {
    memory_pool *pool = figures->pool;
    const char *baseline = group->engines[group->baseline];
    figure_measure *measure = pool_allocate(pool, 1, sizeof *measure);
    *measure =
        (figure_measure){"speedup", pool_format(pool, "Speed-up over %s", baseline), UNIT_RATIO};
    const char *caption = pool_format(
        pool,
        "%s against %s: %s.%s Points are geometric means over the instances that both answered, "
        "and "
        "bars are 95%% bootstrap intervals, where there are at least five.",
        measure->label, axis->word, family->description, describe_stops(pool, along, axis));
    figure *added = begin_figure(figures, group, family, axis, measure, caption);
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const char *name = group->engines[engine];
        figure_series *series =
            figure_add_series(pool, added, name, look_of_engine(&figures->looks, name));
        for (const stop *at = along->stops; at < along->stops + along->count; at++) {
            figure_add_point(pool, series, at->x, speedup_at(pool, group, at, engine));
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
        if (group->engine_count > 1) {
            add_speedups(figures, group, &settings.items[i], &along, axis);
        }
    }
}
