/* Two engines' times against each other, instance by instance. */
#include "report/figures/figure.h"
#include "report/statistics/ratio.h"

#include <math.h>

/* The engine that differs most from the baseline; failing that, any other. */
static size_t choose_rival(const result_group *group) {
    size_t rival = group->baseline == 0 ? 1 : 0;
    double best = -1;
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const double speed =
            ratio_means_of(group->instances, group->instance_count, engine, group->baseline)
                .speed.mean;
        if (engine != group->baseline && fabs(log(speed)) > best) {
            rival = engine;
            best = fabs(log(speed));
        }
    }
    return rival;
}

void figure_add_scatter(figure_list *figures, const result_group *group, const char *rival) {
    memory_pool *pool = figures->pool;
    size_t engine = results_find_engine(group, rival);
    if (engine == group->engine_count || engine == group->baseline) {
        engine = choose_rival(group);
    }
    const char *name = group->engines[engine];
    const char *baseline = group->engines[group->baseline];
    figure_measure *measure = pool_allocate(pool, 1, sizeof *measure);
    *measure = (figure_measure){"scatter", pool_format(pool, "Time of %s (s)", name), UNIT_SECONDS};
    const figure model = {
        .drawing = &drawing_scatter,
        .kind = measure->word,
        .title = group->label,
        .subtitle = "",
        .caption = pool_format(pool,
                               "%s against %s on each of %zu instances. Below the diagonal, %s is "
                               "faster. A run that gave no answer lies in the grey border.",
                               name, baseline, group->instance_count, name),
        .measure = measure,
        .x_label = pool_format(pool, "Time of %s (s)", baseline),
    };
    figure_series *series = figure_add_series(pool, figure_add(figures, &model), name,
                                              look_of_engine(&figures->looks, name));
    for (size_t i = 0; i < group->instance_count; i++) {
        const outcome *outcomes = group->instances[i]->outcomes;
        figure_add_value(pool, series, outcomes[group->baseline].metrics[METRIC_SECONDS],
                         outcomes[engine].metrics[METRIC_SECONDS]);
    }
}
