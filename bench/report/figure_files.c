/* Writes a figure's data file, and its script: the figure's own variables, and then the text of
 * scripts/figures/ that draws from them. */
#include "report/embedded.h"
#include "report/escape.h"
#include "report/placement.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_HEADING = 56,
    LONGEST_NAME = 48
};

static const char *data_number(memory_pool *pool, double value) {
    if (!isfinite(value)) {
        return isnan(value) ? "nan" : "inf";
    }
    return quantity_exact(pool, value);
}

static void write_point(memory_pool *pool, const figure_point *point, const marker_place *place,
                        FILE *out) {
    const aggregate *value = &point->value;
    fprintf(out, "%s\t%s\t%s\t%s\t%zu\t%zu\t%g\t%zu\t%g\t", data_number(pool, point->x),
            data_number(pool, value->spread.median), data_number(pool, value->spread.lower),
            data_number(pool, value->spread.upper), value->answered, value->instances,
            place->in_row, place->band, place->in_band);
    escape_plain(value->failures, strlen(value->failures), out);
    fputc('\n', out);
}

void figure_write_data(memory_pool *pool, const figure *self, FILE *out) {
    fputs("# x\tmedian\tlower_quartile\tupper_quartile\tanswered\tof\tplace\tband\tplace_in_band\t"
          "failures\n",
          out);
    placement all = placement_of(pool, self);
    for (size_t i = 0; i < self->series_count; i++) {
        const figure_series *series = &self->series[i];
        fputs(i == 0 ? "# " : "\n\n# ", out);
        escape_plain(series->name, strlen(series->name), out);
        fputc('\n', out);
        for (size_t j = 0; j < series->point_count; j++) {
            write_point(pool, &series->points[j], &all.places[i][j], out);
        }
    }
}

/* Writes `variable = "text"`, shortened in the middle if need be, and returns its width. */
static size_t define_text(memory_pool *pool, const char *variable, const char *text, size_t longest,
                          FILE *out) {
    size_t width = escape_width(text);
    if (width > longest) {
        size_t head = escape_fitting_length(text, longest / 2);
        size_t tail = escape_fitting_length(text, width - longest / 2 + 1);
        text = pool_format(pool, "%.*s\u2026%s", (int)head, text, text + tail);
    }
    fprintf(out, "%s = ", variable);
    escape_gnuplot(text, out);
    fputc('\n', out);
    return escape_width(text);
}

/* Writes an array of texts, and the width of the widest as NAME_letters. */
static void define_texts(memory_pool *pool, const char *name, const char *const *texts,
                         size_t count, FILE *out) {
    if (count > 0) {
        fprintf(out, "array %s[%zu]\n", name, count);
    }
    size_t widest = 0;
    for (size_t i = 0; i < count; i++) {
        const char *element = pool_format(pool, "%s[%zu]", name, i + 1);
        size_t width = define_text(pool, element, texts[i], LONGEST_NAME, out);
        widest = width > widest ? width : widest;
    }
    fprintf(out, "%s_letters = %zu\n", name, widest);
}

static void define_series(memory_pool *pool, const figure *self, FILE *out) {
    size_t count = self->series_count;
    const char **names = pool_allocate(pool, count, sizeof *names);
    fprintf(out, "\nseries_count = %zu\n", count);
    fputs("array colour[series_count]; array marker[series_count]; array dash[series_count]\n",
          out);
    for (size_t i = 0; i < count; i++) {
        const look *style = &self->series[i].look;
        fprintf(out, "colour[%zu] = \"%s\"; marker[%zu] = %d; dash[%zu] = %d\n", i + 1,
                style->colour, i + 1, style->marker, i + 1, style->dash);
        names[i] = self->series[i].name;
    }
    define_texts(pool, "name", names, count, out);
}

static void define_curves(memory_pool *pool, const figure *self, const placement *all, FILE *out) {
    define_text(pool, "x_label", self->x_label, LONGEST_HEADING, out);
    fprintf(out, "log_x = %d\nx_least = %.15e\nx_greatest = %.15e\nx_gap = %e\n", self->log_x,
            all->x_least, all->x_greatest, all->x_gap);
    fprintf(out, "longest_row = %zu\npoint_count = %zu\n", all->longest_row, all->most_points);
    fprintf(out, "has_zero = %d\nband_count = %zu\n", all->has_zero, all->band_count);
    define_texts(pool, "band", all->bands, all->band_count, out);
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
    const char **sections = pool_allocate(pool, self->series_count, sizeof *sections);
    const char **remarks = pool_allocate(pool, self->series_count, sizeof *remarks);
    for (size_t i = 0; i < self->series_count; i++) {
        const figure_series *series = &self->series[i];
        sections[i] = series->section == NULL ? "" : series->section;
        remarks[i] = remark_on(pool, &series->points[0].value, self->measure->unit);
    }
    define_texts(pool, "section", sections, self->series_count, out);
    define_texts(pool, "remark", remarks, self->series_count, out);
}

void figure_write_script(memory_pool *pool, const figure *self, FILE *out) {
    fprintf(out, "# Draw with: gnuplot %s.gnuplot\n# ", self->stem);
    escape_plain(self->caption, strlen(self->caption), out);
    fprintf(out, "\n\nreset session\nstem = \"%s\"\ndata = \"%s.tsv\"\n", self->stem, self->stem);
    fputs("formats = \"pdf svg png\"\n", out);
    define_text(pool, "title", self->title, LONGEST_HEADING, out);
    define_text(pool, "subtitle", self->subtitle, LONGEST_HEADING, out);
    define_text(pool, "value_label", self->measure->label, LONGEST_HEADING, out);
    placement all = placement_of(pool, self);
    fprintf(out, "value_least = %e\nvalue_greatest = %e\n", all.least, all.greatest);
    if (self->layout == LAYOUT_CURVES) {
        define_curves(pool, self, &all, out);
    } else {
        define_rows(pool, self, out);
    }
    define_series(pool, self, out);
    fprintf(out, "\n%s\n%s", embedded_common,
            self->layout == LAYOUT_CURVES ? embedded_curves : embedded_rows);
}
