/* Nodes, time and memory against the depth of the solution. */
#include "report/figures/sweep.h"

#include <math.h>

/* An instance that no engine solved still has the depth that it was generated at. */
static double depth_of(const stored_run *run) {
    const bool is_known = !isnan(run->distance) || run->answered;
    return is_known ? run->distance : sweep_number(runs_parameter(run, "depth"));
}

void figure_add_depths(figure_list *figures, const result_group *group, size_t fewest_depths) {
    const sweep_axis axis = {
        .word = "depth",
        .label = "Solution depth (moves)",
        .position = depth_of,
        .factor = "depth",
        .fewest_stops = fewest_depths,
    };
    static const metric metrics[] = {METRIC_EXPANDED, METRIC_SETTLED, METRIC_SECONDS,
                                     METRIC_NODE_SECONDS, METRIC_PEAK_BYTES};
    sweep_add_figures(figures, group, &axis, metrics, sizeof metrics / sizeof *metrics);
}
