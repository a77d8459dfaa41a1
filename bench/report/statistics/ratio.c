/* Pairs two engines' medians instance by instance. */
#include "report/statistics/ratio.h"

#include "report/text/quantity.h"

#include <math.h>

static size_t pair_up(const measured_instance *const *instances, size_t count, size_t engine,
                      size_t other, metric which, double *ratios) {
    size_t pairs = 0;
    for (size_t i = 0; i < count; i++) {
        const double ratio = instances[i]->outcomes[other].metrics[which] /
                             instances[i]->outcomes[engine].metrics[which];
        if (ratio > 0 && isfinite(ratio)) {
            ratios[pairs++] = ratio;
        }
    }
    return pairs;
}

paired_ratio ratio_means_of(const measured_instance *const *instances, size_t count, size_t engine,
                            size_t other) {
    memory_pool scratch = {0};
    double *ratios = pool_allocate(&scratch, count, sizeof *ratios);
    paired_ratio ratio = {.pairs =
                              pair_up(instances, count, engine, other, METRIC_SECONDS, ratios)};
    ratio.speed = (estimate){numbers_geometric_mean(ratios, ratio.pairs), NAN, NAN};
    ratio.fewer_nodes = numbers_geometric_mean(
        ratios, pair_up(instances, count, engine, other, METRIC_EXPANDED, ratios));
    ratio.cheaper_nodes = numbers_geometric_mean(
        ratios, pair_up(instances, count, engine, other, METRIC_NODE_SECONDS, ratios));
    pool_release(&scratch);
    return ratio;
}

paired_ratio ratio_of(const measured_instance *const *instances, size_t count, size_t engine,
                      size_t other) {
    paired_ratio ratio = ratio_means_of(instances, count, engine, other);
    memory_pool scratch = {0};
    double *ratios = pool_allocate(&scratch, count, sizeof *ratios);
    ratio.speed = bootstrap_geometric_mean(
        ratios, pair_up(instances, count, engine, other, METRIC_SECONDS, ratios));
    pool_release(&scratch);
    return ratio;
}

paired_ratio ratio_inverse(paired_ratio ratio) {
    return (paired_ratio){{1 / ratio.speed.mean, 1 / ratio.speed.high, 1 / ratio.speed.low},
                          ratio.pairs,
                          1 / ratio.fewer_nodes,
                          1 / ratio.cheaper_nodes};
}

const char *ratio_warning(size_t pairs) {
    return pairs > 0 && pairs < BOOTSTRAP_ENOUGH ? "too few instances" : "";
}

table_cell ratio_interval_cell(memory_pool *pool, estimate speed, size_t pairs) {
    table_cell cell = quantity_cell(pool, speed.low, UNIT_NUMBER);
    if (!isnan(speed.low)) {
        cell.shown = pool_format(pool, "%s-%s%s", cell.shown,
                                 quantity_cell(pool, speed.high, UNIT_NUMBER).shown,
                                 pairs < BOOTSTRAP_ENOUGH ? " (few)" : "");
    } else if (pairs > 0) {
        cell.shown = "too few";
    }
    return cell;
}
