/* Time, with a row for each engine, for instances that lie along no axis. */
#include "report/data/settings.h"
#include "report/figures/figure.h"

enum {
    MOST_ROWS = 32
};

static void add_rows(figure_list *figures, figure *added, const result_group *group,
                     const setting *family) {
    memory_pool *pool = figures->pool;
    added->caption = pool_format(pool, "%s %zu instance%s: %s.", added->caption, family->count,
                                 family->count == 1 ? "" : "s", family->description);
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const char *name = group->engines[engine];
        figure_series *series =
            figure_add_series(pool, added, name, look_of_engine(&figures->looks, name));
        series->section = engine == 0 ? family->name : NULL;
        figure_add_point(
            pool, series, 0,
            results_aggregate(pool, family->instances, family->count, engine, METRIC_SECONDS));
    }
}

void figure_add_engines(figure_list *figures, const result_group *group) {
    const setting_list settings = settings_split(figures->pool, group, NULL, false);
    const figure_measure *measure = &figure_metrics[METRIC_SECONDS];
    const figure model = {
        .drawing = &drawing_rows,
        .kind = pool_format(figures->pool, "%s-engines", measure->word),
        .title = group->label,
        .subtitle = "",
        .caption =
            pool_format(figures->pool, "%s by engine. Markers are medians, and bars quartiles.",
                        measure->label),
        .measure = measure,
    };
    figure *added = NULL;
    for (size_t i = 0; i < settings.count; i++) {
        if (added == NULL || added->series_count + group->engine_count > MOST_ROWS) {
            added = figure_add(figures, &model);
        }
        add_rows(figures, added, group, &settings.items[i]);
    }
}
