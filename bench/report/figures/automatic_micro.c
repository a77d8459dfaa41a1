/* The microbenchmarks: one figure of the engines, and one for each group of parts. */
#include "report/figures/automatic.h"

#include <string.h>

static bool is_engine(const micro_result *result) {
    return strcmp(result->family, "engine") == 0;
}

/* Engines are compared by time, not by states a second, which would hide that some need fewer. */
static figure *add_figure(figure_list *figures, const micro_result *first) {
    const char *label = is_engine(first) ? "Time of one search (s)" : "Throughput (items/s)";
    const char *subject = is_engine(first) ? "engines" : first->group;
    const figure model = {
        .drawing = &drawing_rows,
        .kind = "",
        .title = "Microbenchmarks",
        .subtitle = subject,
        .caption = pool_format(figures->pool,
                               "%s, measured by Google Benchmark: %s. Markers are medians, and "
                               "bars quartiles, over the repetitions.",
                               label, subject),
        .value_label = label,
        .unit = is_engine(first) ? UNIT_SECONDS : UNIT_RATE,
    };
    return figure_add(figures, &model);
}

void automatic_add_micro(figure_list *figures, const micro_list *results) {
    const look part_look = {"#555555", 5, 1};
    figure *added = NULL;
    for (size_t i = 0; i < results->count; i++) {
        const micro_result *one = &results->items[i];
        bool opens_family = i == 0 || strcmp(one->family, one[-1].family) != 0;
        bool opens_group = opens_family || strcmp(one->group, one[-1].group) != 0;
        if (is_engine(one) ? opens_family : opens_group) {
            added = add_figure(figures, one);
        }
        look style = is_engine(one) ? look_of_engine(&figures->looks, one->variant) : part_look;
        figure_series *series = figure_add_series(figures->pool, added, one->variant, style);
        series->section = is_engine(one) && opens_group ? one->group : NULL;
        figure_add_point(figures->pool, series, 0, is_engine(one) ? one->seconds : one->rate);
    }
}
