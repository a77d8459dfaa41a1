/* Building figures, and naming their files. */
#include "report/figure.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_STEM = 96
};

const figure_measure figure_metrics[METRIC_COUNT] = {
    [METRIC_EXPANDED] = {"nodes", "Nodes expanded", UNIT_COUNT},
    [METRIC_GENERATED] = {"generated", "Nodes generated", UNIT_COUNT},
    [METRIC_SECONDS] = {"time", "Time (s)", UNIT_SECONDS},
    [METRIC_PEAK_BYTES] = {"memory", "Peak memory (bytes)", UNIT_BYTES},
};

/* Lower-case letters and digits between single hyphens: safe in a path, in gnuplot and in LaTeX. */
static const char *make_slug(memory_pool *pool, const char *text) {
    char *slug = pool_allocate(pool, LONGEST_STEM + 2, 1);
    size_t length = 0;
    bool is_parted = false;
    for (; *text != '\0' && length < LONGEST_STEM; text++) {
        unsigned char byte = (unsigned char)*text;
        if (!isascii(byte) || !isalnum(byte)) {
            is_parted = length > 0;
            continue;
        }
        if (is_parted) {
            slug[length++] = '-';
            is_parted = false;
        }
        slug[length++] = (char)tolower(byte);
    }
    return slug;
}

/* Namesakes are numbered after a double hyphen, which no slug has. */
static const char *make_stem(const figure_list *figures, const figure *model) {
    memory_pool *pool = figures->pool;
    const char *slug =
        make_slug(pool, pool_format(pool, "%s %s %s", model->kind, model->title, model->subtitle));
    size_t length = strlen(slug);
    size_t namesakes = 0;
    for (size_t i = 0; i < figures->count; i++) {
        const char *other = figures->items[i]->stem;
        namesakes += strncmp(other, slug, length) == 0 &&
                     (other[length] == '\0' || strncmp(other + length, "--", 2) == 0);
    }
    return namesakes == 0 ? slug : pool_format(pool, "%s--%zu", slug, namesakes + 1);
}

figure *figure_add(figure_list *figures, const figure *model) {
    figure *added = pool_allocate(figures->pool, 1, sizeof *added);
    *added = *model;
    added->stem = make_stem(figures, model);
    figures->items = pool_extend(figures->pool, figures->items, figures->count, sizeof(figure *));
    figures->items[figures->count++] = added;
    return added;
}

figure_series *figure_add_series(memory_pool *pool, figure *self, const char *name, look style) {
    self->series = pool_extend(pool, self->series, self->series_count, sizeof *self->series);
    figure_series *series = &self->series[self->series_count++];
    series->name = name;
    series->look = style;
    return series;
}

void figure_add_point(memory_pool *pool, figure_series *series, double x, aggregate value) {
    series->points = pool_extend(pool, series->points, series->point_count, sizeof *series->points);
    series->points[series->point_count++] = (figure_point){x, value};
}
