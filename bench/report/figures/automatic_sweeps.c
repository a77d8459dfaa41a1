/* Finds the axes that a label sweeps along, and writes the queries of the curves on each. */
#include "report/figures/automatic.h"

#include "report/data/settings.h"
#include "report/figures/chart.h"

#include <math.h>
#include <string.h>

typedef struct measure {
    const char *word; /* for file names; NULL ends a list */
    const variable *meaning;
} measure;

static const measure BY_DEPTH[] = {
    {"nodes", &variable_expanded},    {"settled", &variable_settled},
    {"time", &variable_seconds},      {"node-time", &variable_node_seconds},
    {"memory", &variable_peak_bytes}, {NULL, NULL}};
static const measure BY_SIZE[] = {{"time", &variable_seconds},
                                  {"node-time", &variable_node_seconds},
                                  {"memory", &variable_peak_bytes},
                                  {"state-bytes", &variable_state_bytes},
                                  {NULL, NULL}};
static const measure BY_OPTION[] = {
    {"nodes", &variable_expanded}, {"time", &variable_seconds}, {NULL, NULL}};

typedef struct sweep_axis {
    const char *word; /* for file names and captions */
    const variable *key;
    const char *factor; /* the parameter that moves along it, or NULL */
    const measure *measures;
    size_t fewest_stops; /* that make a figure; at least 2 */
} sweep_axis;

/* Says which values of the factor the stops stand for, where the axis does not show them. */
static const char *describe_stops(memory_pool *pool, const level_list *stops,
                                  const sweep_axis *axis) {
    name_list values = {0};
    for (size_t i = 0; axis->measures == BY_SIZE && axis->factor != NULL && i < stops->count; i++) {
        if (!isnan(stops->items[i].number)) {
            names_add(pool, &values, stops->items[i].cell.shown);
        }
    }
    return values.count == 0 ? ""
                             : pool_format(pool, " From the left: %s %s.", axis->factor,
                                           names_join(pool, &values, ", ", ", "));
}

static void add_figure(figure_list *figures, const selection *chosen, const setting *family,
                       const sweep_axis *axis, measure shown) {
    memory_pool *pool = figures->pool;
    const pivot_query query = chart_by(chosen, &axis->key, shown.meaning);
    const pivot values = pivot_of(pool, &query);
    const figure model = {
        .kind = pool_format(pool, "%s-%s", shown.word, axis->word),
        .title = chosen->groups[0]->label,
        .subtitle = family->name,
        .caption =
            pool_format(pool, "%s against %s: %s.%s", pivot_measure_label(pool, &query), axis->word,
                        family->description, describe_stops(pool, values.rows.levels, axis)),
    };
    const axis_scale x_scale = axis->measures == BY_SIZE ? SCALE_LOG : SCALE_LINEAR;
    chart_lines(&(chart){figures, figure_add(figures, &model), &values, NULL, x_scale, SCALE_LOG});
}

static bool has_enough_stops(memory_pool *pool, const selection *chosen, const sweep_axis *axis) {
    const level_list stops = levels_of(pool, chosen, axis->key, 0, false);
    const size_t count = levels_count_known(&stops);
    return count >= axis->fewest_stops && stops.items[0].number < stops.items[count - 1].number;
}

/* For each setting with enough stops: a figure of each measure, and one of speed-ups. */
static void add_along(figure_list *figures, const result_group *group, const sweep_axis *axis) {
    memory_pool *pool = figures->pool;
    const setting_list settings =
        settings_split(pool, group, axis->factor, axis->measures != BY_DEPTH);
    for (size_t i = 0; i < settings.count; i++) {
        const setting *family = &settings.items[i];
        const selection chosen = selection_of_group(pool, group, family->instances, family->count);
        if (!has_enough_stops(pool, &chosen, axis)) {
            continue;
        }
        for (const measure *shown = axis->measures; shown->word != NULL; shown++) {
            add_figure(figures, &chosen, family, axis, *shown);
        }
        if (group->engine_count > 1) {
            add_figure(figures, &chosen, family, axis, (measure){"speedup", &variable_speedup});
        }
    }
}

/* Two values of the factor, which is the variable's name, are two stops even at one size: a 2x6
 * board has as many states as a 3x4 board, but is another puzzle. */
static reading read_size(memory_pool *pool, const variable *self, const observation *seen) {
    (void)pool;
    const stored_run *run = seen->instance->best_run;
    return run->size >= 1 ? (reading){run->size, runs_parameter(run, self->name), 0}
                          : (reading){.number = NAN};
}

static reading read_number_only(memory_pool *pool, const variable *self, const observation *seen) {
    (void)pool;
    const char *text = runs_parameter(seen->instance->best_run, self->name);
    const double number = numbers_parse(text);
    return (reading){number, isnan(number) ? NULL : text, 0};
}

static void add_sizes(figure_list *figures, const result_group *group, const char *factor) {
    const variable size = {factor != NULL ? factor : "state_bound", variable_state_bound.label,
                           UNIT_COUNT, .read = read_size};
    add_along(figures, group, &(sweep_axis){"size", &size, factor, BY_SIZE, 2});
}

static void add_option(figure_list *figures, const result_group *group, const char *factor) {
    const variable option = {factor, factor, UNIT_AMOUNT, .read = read_number_only};
    add_along(figures, group, &(sweep_axis){factor, &option, factor, BY_OPTION, 3});
}

/* No list says which options set the size: each swept factor is tried with the others held. Sizes
 * may also come with the instances themselves, as with the cases of a file. */
void automatic_add_sweeps(figure_list *figures, const result_group *group) {
    memory_pool *pool = figures->pool;
    const size_t before = figures->count;
    const name_list swept = settings_swept(pool, group);
    const bool have_own_sizes = settings_split(pool, group, NULL, true).count <
                                settings_split(pool, group, NULL, false).count;
    if (have_own_sizes) {
        add_sizes(figures, group, NULL);
    }
    for (size_t i = 0; !have_own_sizes && i < swept.count; i++) {
        if (settings_sets_size(pool, group, swept.items[i])) {
            add_sizes(figures, group, swept.items[i]);
        }
    }
    for (size_t i = 0; i < swept.count; i++) {
        if (strcmp(swept.items[i], "depth") != 0 &&
            !settings_sets_size(pool, group, swept.items[i])) {
            add_option(figures, group, swept.items[i]);
        }
    }
    /* Depths that instances merely happen to have need more stops to show a trend. */
    const bool sweeps_depth = names_has(&swept, "depth");
    if (sweeps_depth || figures->count == before) {
        add_along(
            figures, group,
            &(sweep_axis){"depth", &variable_distance, "depth", BY_DEPTH, sweeps_depth ? 2 : 3});
    }
}
