/* A figure, apart from how it is drawn. Each kind of figure is a file figure_KIND.c. */
#ifndef REPORT_FIGURE_H
#define REPORT_FIGURE_H

#include "report/look.h"
#include "report/quantity.h"
#include "report/results.h"

typedef enum figure_layout {
    LAYOUT_CURVES, /* values against x, a curve for each series */
    LAYOUT_ROWS    /* a row for each series, which has one point */
} figure_layout;

typedef struct figure_point {
    double x;
    aggregate value;
} figure_point;

typedef struct figure_series {
    const char *name;
    look look;
    const char *section;  /* in rows: a heading above this row, or NULL */
    figure_point *points; /* at least one, by increasing x */
    size_t point_count;
} figure_series;

/* What the values of a figure are. */
typedef struct figure_measure {
    const char *word; /* for file names */
    const char *label;
    quantity_unit unit;
} figure_measure;

typedef struct figure {
    figure_layout layout;
    const char *kind; /* "time-depth": the start of the file name */
    const char *title;
    const char *subtitle; /* may be empty */
    const char *caption;
    const figure_measure *measure;
    const char *x_label;
    bool log_x;
    bool shares_x; /* all series have the same x values, so that markers may coincide */
    figure_series *series;
    size_t series_count;
    const char *stem; /* the file name without its extension, which figure_add makes */
} figure;

typedef struct figure_list {
    memory_pool *pool;
    look_book looks;
    figure **items;
    size_t count;
} figure_list;

extern const figure_measure figure_metrics[METRIC_COUNT];

/* A copy of `model` in the list, with a safe file name of its own. */
figure *figure_add(figure_list *figures, const figure *model);

/* The series stays where it is until the next one is added. */
figure_series *figure_add_series(memory_pool *pool, figure *self, const char *name, look style);
void figure_add_point(memory_pool *pool, figure_series *series, double x, aggregate value);

/* The kinds. Each adds the figures that the group's records support, which may be none. */
void figure_add_depths(figure_list *figures, const result_group *group, size_t fewest_depths);
void figure_add_sizes(figure_list *figures, const result_group *group);
void figure_add_engines(figure_list *figures, const result_group *group);
void figure_add_layers(figure_list *figures, const result_group *group);

/* The two files from which gnuplot draws the figure. */
void figure_write_data(memory_pool *pool, const figure *self, FILE *out);
void figure_write_script(memory_pool *pool, const figure *self, FILE *out);

#endif
