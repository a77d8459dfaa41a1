/* The drawings whose points are plain values: steps, scaling, scatter and stacks. */
#include "report/figures/embedded.h"
#include "report/figures/script.h"

#include <math.h>

static void write_pairs(memory_pool *pool, const figure *self, FILE *out) {
    fputs("# x\ty\n", out);
    for (size_t i = 0; i < self->series_count; i++) {
        const figure_series *series = &self->series[i];
        script_begin_block(self, i, out);
        for (const figure_point *point = series->points;
             point < series->points + series->point_count; point++) {
            fprintf(out, "%s\t%s\n", script_number(pool, point->x),
                    script_number(pool, point->value.value));
        }
    }
}

/* What the points cover along one axis. */
typedef struct extent {
    double least; /* of those that the axis can show */
    double greatest;
    bool has_zero; /* which a logarithmic one cannot */
    bool has_unanswered;
} extent;

static extent extent_of(const figure *self, bool is_x) {
    const bool is_linear = is_x ? !self->log_x : self->is_linear;
    extent range = {.least = NAN, .greatest = NAN};
    for (size_t i = 0; i < self->series_count; i++) {
        for (size_t j = 0; j < self->series[i].point_count; j++) {
            const figure_point *point = &self->series[i].points[j];
            const double value = is_x ? point->x : point->value.value;
            range.has_zero |= value == 0 && !is_linear;
            range.has_unanswered |= isinf(value) != 0;
            if (isfinite(value) && (is_linear || value > 0)) {
                range.least = fmin(range.least, value);
                range.greatest = fmax(range.greatest, value);
            }
        }
    }
    return range;
}

static void define_steps(const script *to, const figure *self) {
    const extent ratios = extent_of(self, true);
    script_define_range(to, "value", ratios.least, ratios.greatest);
}

static void define_scatter(const script *to, const figure *self) {
    const extent x = extent_of(self, true);
    const extent y = extent_of(self, false);
    const double least = fmin(x.least, y.least);
    const double greatest = fmax(x.greatest, y.greatest);
    const bool is_square = self->has_diagonal;
    script_define_range(to, "x", is_square ? least : x.least, is_square ? greatest : x.greatest);
    script_define_range(to, "value", is_square ? least : y.least,
                        is_square ? greatest : y.greatest);
    fprintf(to->out, "log_x = %d\nhas_diagonal = %d\n", self->log_x, is_square);
    fprintf(to->out, "x_has_zero = %d; y_has_zero = %d\n", x.has_zero, y.has_zero);
    fprintf(to->out, "x_has_unanswered = %d; y_has_unanswered = %d\n", x.has_unanswered,
            y.has_unanswered);
}

/* The ideal line ends at the most threads. */
static void define_scaling(const script *to, const figure *self) {
    const extent speedups = extent_of(self, false);
    script_define_range(to, "value", speedups.least, speedups.greatest);
    fprintf(to->out, "most_threads = %.0f\n", extent_of(self, true).greatest);
}

/* A part that the key does not name has no share. */
static void write_shares(memory_pool *pool, const figure *self, FILE *out) {
    fputs("# part\tamount\tshare_begins\tshare_ends\n", out);
    for (size_t i = 0; i < self->series_count; i++) {
        const figure_series *series = &self->series[i];
        double total = 0;
        for (size_t part = 0; part < self->key.count; part++) {
            total += series->points[part].value.value;
        }
        script_begin_block(self, i, out);
        double begins = 0;
        for (size_t part = 0; part < series->point_count; part++) {
            const double amount = series->points[part].value.value;
            const bool has_share = part < self->key.count && total > 0 && isfinite(total);
            const double ends = has_share ? begins + 100 * amount / total : begins;
            fprintf(out, "%zu\t%s\t%.4f\t%.4f\n", part, script_number(pool, amount), begins, ends);
            begins = ends;
        }
    }
}

static void define_stacks(const script *to, const figure *self) {
    script_define_texts(to, "part", &self->key);
    script_define_remarks(to, self);
}

const figure_drawing drawing_steps = {write_pairs, define_steps, embedded_steps, true};
const figure_drawing drawing_scaling = {write_pairs, define_scaling, embedded_scaling, true};
const figure_drawing drawing_scatter = {write_pairs, define_scatter, embedded_scatter, true};
const figure_drawing drawing_stacks = {write_shares, define_stacks, embedded_stacks, false};
