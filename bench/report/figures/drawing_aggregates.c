/* The layouts whose points are aggregates, with their spread and their failures: curves and rows.
 */
#include "report/figures/embedded.h"
#include "report/figures/placement.h"
#include "report/figures/script.h"
#include "report/text/escape.h"

#include <math.h>
#include <string.h>

static void write_point(memory_pool *pool, const figure_point *point, const marker_place *place,
                        FILE *out) {
    const aggregate *value = &point->value;
    fprintf(out, "%s\t%s\t%s\t%s\t%zu\t%zu\t%g\t%zu\t%g\t", script_number(pool, point->x),
            script_number(pool, value->spread.median), script_number(pool, value->spread.lower),
            script_number(pool, value->spread.upper), value->answered, value->instances,
            place->in_row, place->band, place->in_band);
    escape_plain(value->failures, strlen(value->failures), out);
    fputc('\n', out);
}

static void write_data(memory_pool *pool, const figure *self, FILE *out) {
    fputs("# x\tvalue\tlower\tupper\tanswered\tof\tplace\tband\tplace_in_band\t"
          "failures\n",
          out);
    placement all = placement_of(pool, self);
    for (size_t i = 0; i < self->series_count; i++) {
        const figure_series *series = &self->series[i];
        script_begin_block(self, i, out);
        for (size_t j = 0; j < series->point_count; j++) {
            write_point(pool, &series->points[j], &all.places[i][j], out);
        }
    }
}

static placement define_values(memory_pool *pool, const figure *self, FILE *out) {
    const placement all = placement_of(pool, self);
    fprintf(out, "value_least = %e\nvalue_greatest = %e\n", all.least, all.greatest);
    return all;
}

static void define_curves(memory_pool *pool, const figure *self, FILE *out) {
    const placement all = define_values(pool, self, out);
    fprintf(out, "log_x = %d\nx_least = %.15e\nx_greatest = %.15e\nx_gap = %e\n", self->log_x,
            all.x_least, all.x_greatest, all.x_gap);
    fprintf(out, "longest_row = %zu\npoint_count = %zu\n", all.longest_row, all.most_points);
    fprintf(out, "has_zero = %d\nband_count = %zu\n", all.has_zero, all.band_count);
    script_define_texts(pool, "band", all.bands, all.band_count, out);
}

static const char *remark_on(memory_pool *pool, const aggregate *value, quantity_unit unit) {
    const char *shown = quantity_cell(pool, value->spread.median, unit).shown;
    if (value->answered == value->instances) {
        return shown;
    }
    if (value->answered == 0) {
        return value->failures;
    }
    const char *share = pool_format(pool, "%zu/%zu %s", value->instances - value->answered,
                                    value->instances, value->failures);
    return isfinite(value->spread.median) ? pool_join(pool, shown, ", ", share) : share;
}

static void define_rows(memory_pool *pool, const figure *self, FILE *out) {
    define_values(pool, self, out);
    const char **sections = pool_allocate(pool, self->series_count, sizeof *sections);
    const char **remarks = pool_allocate(pool, self->series_count, sizeof *remarks);
    for (size_t i = 0; i < self->series_count; i++) {
        const figure_series *series = &self->series[i];
        sections[i] = series->section == NULL ? "" : series->section;
        remarks[i] = remark_on(pool, &series->points[0].value, self->measure->unit);
    }
    script_define_texts(pool, "section", sections, self->series_count, out);
    script_define_texts(pool, "remark", remarks, self->series_count, out);
}

const figure_drawing drawing_curves = {write_data, define_curves, embedded_curves, true};
const figure_drawing drawing_rows = {write_data, define_rows, embedded_rows, false};
