/* Writes what all figures' scripts share. */
#include "report/figures/script.h"

#include "report/figures/embedded.h"
#include "report/text/escape.h"

#include <math.h>
#include <string.h>

enum {
    LONGEST_HEADING = 56,
    LONGEST_NAME = 48
};

const char *script_number(memory_pool *pool, double value) {
    if (!isfinite(value)) {
        return isnan(value) ? "nan" : "inf";
    }
    return quantity_exact(pool, value);
}

void script_begin_block(const figure *self, size_t series, FILE *out) {
    fputs(series == 0 ? "# " : "\n\n# ", out);
    escape_plain(self->series[series].name, strlen(self->series[series].name), out);
    fputc('\n', out);
}

/* Writes `variable = "text"`, shortened in the middle if need be, and returns its width. */
static size_t define_shortened(memory_pool *pool, const char *variable, const char *text,
                               size_t longest, FILE *out) {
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

void script_define_text(memory_pool *pool, const char *variable, const char *text, FILE *out) {
    define_shortened(pool, variable, text, LONGEST_HEADING, out);
}

void script_define_texts(memory_pool *pool, const char *name, const char *const *texts,
                         size_t count, FILE *out) {
    if (count > 0) {
        fprintf(out, "array %s[%zu]\n", name, count);
    }
    size_t widest = 0;
    for (size_t i = 0; i < count; i++) {
        const char *element = pool_format(pool, "%s[%zu]", name, i + 1);
        size_t width = define_shortened(pool, element, texts[i], LONGEST_NAME, out);
        widest = width > widest ? width : widest;
    }
    fprintf(out, "%s_letters = %zu\n", name, widest);
}

void script_define_remarks(memory_pool *pool, const figure *self, FILE *out) {
    const char **remarks = pool_allocate(pool, self->series_count, sizeof *remarks);
    for (size_t i = 0; i < self->series_count; i++) {
        remarks[i] = self->series[i].remark;
    }
    script_define_texts(pool, "remark", remarks, self->series_count, out);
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
    script_define_texts(pool, "name", names, count, out);
}

void script_write(memory_pool *pool, const figure *self, FILE *out) {
    fprintf(out, "# Draw with: gnuplot %s.gnuplot\n# ", self->stem);
    escape_plain(self->caption, strlen(self->caption), out);
    fprintf(out, "\n\nreset session\nstem = \"%s\"\ndata = \"%s.tsv\"\n", self->stem, self->stem);
    fputs("formats = \"pdf svg png\"\n", out);
    fprintf(out, "width = %.2f  # inches: 3.33 is one column of two, and 7.00 spans both\n",
            self->width);
    script_define_text(pool, "title", self->title, out);
    script_define_text(pool, "subtitle", self->subtitle, out);
    script_define_text(pool, "value_label", self->measure->label, out);
    script_define_text(pool, "x_label", self->x_label != NULL ? self->x_label : "", out);
    self->drawing->define(pool, self, out);
    define_series(pool, self, out);
    fprintf(out, "\n%s\n%s\n%s", embedded_common, self->drawing->has_legend ? embedded_legend : "",
            self->drawing->script);
}
