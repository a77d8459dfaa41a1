/* Figures of a whole label, in which an unanswered instance weighs as much as an answered one. */
#include "report/figures/figure.h"

#include <math.h>

enum {
    MOST_POINTS = 200 /* of a curve; more are thinned evenly, and the last is always kept */
};

static double seconds_of(const result_group *group, size_t instance, size_t engine) {
    return group->instances[instance]->outcomes[engine].metrics[METRIC_SECONDS];
}

static figure_series *add_engine(figure_list *figures, figure *added, const result_group *group,
                                 size_t engine) {
    const char *name = group->engines[engine];
    const size_t answered = results_count_answered(group, engine);
    return figure_add_series(
        figures->pool, added,
        answered == group->instance_count
            ? name
            : pool_format(figures->pool, "%s (%zu/%zu)", name, answered, group->instance_count),
        look_of_engine(&figures->looks, name));
}

static bool is_kept(size_t rank, size_t last, const result_group *group) {
    return rank == last || (rank - 1) % ((group->instance_count - 1) / MOST_POINTS + 1) == 0;
}

void figure_add_cactus(figure_list *figures, const result_group *group) {
    memory_pool *pool = figures->pool;
    const figure model = {
        .drawing = &drawing_curves,
        .kind = "cactus",
        .title = group->label,
        .subtitle = "",
        .caption =
            pool_format(pool,
                        "Cactus plot: each engine's times on the %zu instances, in rising order. A "
                        "curve that ends early ends in a band that says why.",
                        group->instance_count),
        .measure = &figure_metrics[METRIC_SECONDS],
        .x_label = "Instances answered",
    };
    figure *added = figure_add(figures, &model);
    double *times = pool_allocate(pool, group->instance_count, sizeof *times);
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        for (size_t i = 0; i < group->instance_count; i++) {
            times[i] = seconds_of(group, i, engine);
        }
        numbers_sort(times, group->instance_count);
        const aggregate all = results_aggregate(pool, group->instances, group->instance_count,
                                                engine, METRIC_SECONDS);
        figure_series *series = add_engine(figures, added, group, engine);
        for (size_t rank = 1; rank <= all.answered; rank++) {
            if (is_kept(rank, all.answered, group)) {
                figure_add_value(pool, series, (double)rank, times[rank - 1]);
            }
        }
        if (all.answered < all.instances) {
            figure_add_point(pool, series, (double)all.answered + 1,
                             (aggregate){{INFINITY, INFINITY, INFINITY}, 0, 1, all.failures});
        }
    }
}

/* The engine's time over the best engine's; INFINITY if it gave no answer. */
static double slowness(const result_group *group, size_t instance, size_t engine) {
    double best = INFINITY;
    for (size_t other = 0; other < group->engine_count; other++) {
        best = fmin(best, seconds_of(group, instance, other));
    }
    const double own = seconds_of(group, instance, engine);
    return own == best && isfinite(own) ? 1 : fmin(own / best, INFINITY);
}

/* Returns the last x at which the curve rises. */
static double add_profile(figure_list *figures, figure *added, const result_group *group,
                          size_t engine) {
    memory_pool *pool = figures->pool;
    double *ratios = pool_allocate(pool, group->instance_count, sizeof *ratios);
    size_t count = 0;
    for (size_t i = 0; i < group->instance_count; i++) {
        ratios[count] = slowness(group, i, engine);
        count += isfinite(ratios[count]) ? 1 : 0;
    }
    numbers_sort(ratios, count);
    figure_series *series = add_engine(figures, added, group, engine);
    figure_add_value(pool, series, 1, 0);
    for (size_t rank = 1; rank <= count; rank++) {
        if (is_kept(rank, count, group) || (ratios[rank - 1] == 1 && ratios[rank] > 1)) {
            figure_add_value(pool, series, ratios[rank - 1],
                             100 * (double)rank / (double)group->instance_count);
        }
    }
    return count > 0 ? ratios[count - 1] : 1;
}

void figure_add_profile(figure_list *figures, const result_group *group) {
    static const figure_measure share = {"profile", "Instances (%)", UNIT_NUMBER};
    const figure model = {
        .drawing = &drawing_steps,
        .kind = share.word,
        .title = group->label,
        .subtitle = "",
        .caption = pool_format(
            figures->pool,
            "Performance profile (Dolan and Mor\u00e9, 2002): the share of the %zu instances "
            "that each engine answered within a factor of the fastest on that instance.",
            group->instance_count),
        .measure = &share,
        .x_label = "Time over the fastest engine's (ratio)",
    };
    figure *added = figure_add(figures, &model);
    double last = 1;
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        last = fmax(last, add_profile(figures, added, group, engine));
    }
    const double end = pow(10, floor(log10(last * 1.2)) + 1);
    for (figure_series *series = added->series; series < added->series + added->series_count;
         series++) {
        figure_add_value(figures->pool, series, end,
                         series->points[series->point_count - 1].value.spread.median);
    }
}
