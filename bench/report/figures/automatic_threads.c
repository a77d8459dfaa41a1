/* Speed-up against threads, over the best engine on one thread. */
#include "report/figures/automatic.h"
#include "report/statistics/scaling.h"

#include <math.h>
#include <string.h>

static const char *make_caption(memory_pool *pool, const setting *family, const scaling *all,
                                const char *best) {
    double cores = NAN;
    for (size_t i = 0; i < all->count; i++) {
        cores = fmin(cores, record_count_value(all->steps[i].run->record->too_few_cores));
    }
    const char *crowding =
        isnan(cores) ? ""
                     : pool_format(pool, " Beyond %.0f, the threads had to share cores.", cores);
    return pool_format(pool,
                       "Speed-up against the threads allowed, over %s, the fastest engine on one "
                       "thread: %s. Points are geometric means over the instances that both "
                       "answered, of %zu. On the ideal line, N threads are N times as fast.%s",
                       best, family->description, family->count, crowding);
}

static void add_curves(figure_list *figures, figure *added, const scaling *all) {
    figure_series *series = NULL;
    double most_threads = 1;
    for (const scaling_step *step = all->steps; step < all->steps + all->count; step++) {
        const char *name = step->run->record->requested;
        most_threads = fmax(most_threads, (double)step->run->record->thread_limit.value);
        if (step->over_best.pairs == 0) {
            continue;
        }
        if (series == NULL || strcmp(series->name, name) != 0) {
            series = figure_add_series(figures->pool, added, name,
                                       look_of_engine(&figures->looks, name));
        }
        figure_add_value(figures->pool, series, (double)step->run->record->thread_limit.value,
                         step->over_best.speed.mean);
    }
    series = figure_add_series(figures->pool, added, "ideal", look_of_guide);
    figure_add_value(figures->pool, series, 1, 1);
    figure_add_value(figures->pool, series, most_threads, most_threads);
}

void automatic_add_threads(figure_list *figures, const result_group *group) {
    memory_pool *pool = figures->pool;
    const setting_list settings = settings_split(pool, group, NULL, false);
    for (const setting *family = settings.items; family < settings.items + settings.count;
         family++) {
        const scaling all = scaling_of(pool, group, family);
        if (all.count == 0) {
            continue;
        }
        const char *best = group->engines[all.best];
        const figure model = {.drawing = &drawing_scaling,
                              .kind = "threads",
                              .title = group->label,
                              .subtitle = family->name,
                              .caption = make_caption(pool, family, &all, best),
                              .value_label =
                                  pool_format(pool, "Speed-up over %s on 1 thread", best),
                              .x_label = "Threads"};
        add_curves(figures, figure_add(figures, &model), &all);
    }
}
