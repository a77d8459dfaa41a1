/* The layouts whose points are plain values: steps, scaling, scatter and stacks. */
#include "report/figures/embedded.h"
#include "report/figures/script.h"

#include "bfsbench/result.h"

#include <math.h>

static void write_pairs(memory_pool *pool, const figure *self, FILE *out) {
    fputs("# x\ty\n", out);
    for (size_t i = 0; i < self->series_count; i++) {
        const figure_series *series = &self->series[i];
        script_begin_block(self, i, out);
        for (const figure_point *point = series->points;
             point < series->points + series->point_count; point++) {
            fprintf(out, "%s\t%s\n", script_number(pool, point->x),
                    script_number(pool, point->value.spread.median));
        }
    }
}

static void define_range(const figure *self, bool covers_y, FILE *out) {
    double least = NAN;
    double greatest = NAN;
    for (const figure_series *series = self->series; series < self->series + self->series_count;
         series++) {
        for (size_t i = 0; i < 2 * series->point_count; i++) {
            const figure_point *point = &series->points[i / 2];
            const double value = covers_y && i % 2 == 1 ? point->value.spread.median : point->x;
            if (value > 0 && isfinite(value)) {
                least = fmin(least, value);
                greatest = fmax(greatest, value);
            }
        }
    }
    fprintf(out, "value_least = %e\nvalue_greatest = %e\n", isnan(least) ? 1 : least,
            isnan(least) ? 1 : greatest);
}

static void define_steps(memory_pool *pool, const figure *self, FILE *out) {
    (void)pool;
    define_range(self, false, out);
}

static void define_scatter(memory_pool *pool, const figure *self, FILE *out) {
    (void)pool;
    define_range(self, true, out);
}

/* The last series is the ideal line, which ends at the most threads. */
static void define_scaling(memory_pool *pool, const figure *self, FILE *out) {
    const figure_series *ideal = &self->series[self->series_count - 1];
    define_scatter(pool, self, out);
    fprintf(out, "most_threads = %.0f\n", ideal->points[ideal->point_count - 1].x);
}

static void write_shares(memory_pool *pool, const figure *self, FILE *out) {
    fputs("# part\tamount\tshare_begins\tshare_ends\n", out);
    for (size_t i = 0; i < self->series_count; i++) {
        const figure_series *series = &self->series[i];
        double total = 0;
        for (size_t part = 0; part < series->point_count; part++) {
            total += series->points[part].value.spread.median;
        }
        script_begin_block(self, i, out);
        double begins = 0;
        for (size_t part = 0; part < series->point_count; part++) {
            const double amount = series->points[part].value.spread.median;
            const double ends = total > 0 && isfinite(total) ? begins + 100 * amount / total : 0;
            fprintf(out, "%zu\t%s\t%.4f\t%.4f\n", part, script_number(pool, amount), begins, ends);
            begins = ends;
        }
    }
}

static void define_stacks(memory_pool *pool, const figure *self, FILE *out) {
    const char *parts[BFS_STRUCTURE_COUNT];
    for (bfs_structure part = 0; part < BFS_STRUCTURE_COUNT; part++) {
        parts[part] = bfs_structure_name(part);
    }
    script_define_texts(pool, "part", parts, BFS_STRUCTURE_COUNT, out);
    script_define_remarks(pool, self, out);
}

const figure_drawing drawing_steps = {write_pairs, define_steps, embedded_steps, true};
const figure_drawing drawing_scaling = {write_pairs, define_scaling, embedded_scaling, true};
const figure_drawing drawing_scatter = {write_pairs, define_scatter, embedded_scatter, false};
const figure_drawing drawing_stacks = {write_shares, define_stacks, embedded_stacks, false};
