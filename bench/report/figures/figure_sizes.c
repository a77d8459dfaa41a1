/* Time and memory against the size of the state space. */
#include "report/figures/sweep.h"

#include <math.h>

static double size_of(const stored_run *run) {
    return run->state_bound >= 1 ? run->state_bound : NAN;
}

static void add_along(figure_list *figures, const result_group *group, const char *factor) {
    const sweep_axis axis = {
        .word = "size",
        .label = "Size of the state space (states)",
        .is_logarithmic = true,
        .position = size_of,
        .factor = factor,
        .sizes_vary = true,
        .fewest_stops = 2,
    };
    static const metric metrics[] = {METRIC_SECONDS, METRIC_NODE_SECONDS, METRIC_PEAK_BYTES,
                                     METRIC_STATE_BYTES};
    sweep_add_figures(figures, group, &axis, metrics, sizeof metrics / sizeof *metrics);
}

static bool one_setting_has_many_sizes(memory_pool *pool, const result_group *group) {
    return settings_split(pool, group, NULL, true).count <
           settings_split(pool, group, NULL, false).count;
}

/* No list says which options set the size: each swept factor is tried with the others held, and
 * gives a figure if the size moves with it. Sizes may also come with the instances themselves, as
 * with the cases of a file. */
void figure_add_sizes(figure_list *figures, const result_group *group) {
    if (one_setting_has_many_sizes(figures->pool, group)) {
        add_along(figures, group, NULL);
        return;
    }
    name_list swept = settings_swept(figures->pool, group);
    for (size_t i = 0; i < swept.count; i++) {
        if (sweep_sets_size(figures->pool, group, swept.items[i])) {
            add_along(figures, group, swept.items[i]);
        }
    }
}
