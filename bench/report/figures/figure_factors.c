/* Nodes and time against any other swept number, such as the share of dead ends. */
#include "report/figures/sweep.h"

#include <string.h>

void figure_add_factors(figure_list *figures, const result_group *group) {
    static const metric metrics[] = {METRIC_EXPANDED, METRIC_SECONDS};
    const name_list swept = settings_swept(figures->pool, group);
    for (size_t i = 0; i < swept.count; i++) {
        const char *factor = swept.items[i];
        const sweep_axis axis = {.word = factor,
                                 .label = factor,
                                 .factor = factor,
                                 .sizes_vary = true,
                                 .fewest_stops = 3};
        if (strcmp(factor, "depth") != 0 && !sweep_sets_size(figures->pool, group, factor)) {
            sweep_add_figures(figures, group, &axis, metrics, sizeof metrics / sizeof *metrics);
        }
    }
}
