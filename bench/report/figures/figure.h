/* A figure, apart from how it is drawn. */
#ifndef REPORT_FIGURES_FIGURE_H
#define REPORT_FIGURES_FIGURE_H

#include "record/picture.h"
#include "report/figures/look.h"
#include "report/statistics/aggregate.h"
#include "report/tables/table.h"
#include "report/text/slug.h"

typedef struct figure figure;
typedef struct script script;

/* How a figure is drawn: its data, its script's variables, and the script in scripts/figures. */
typedef struct figure_drawing {
    void (*write_data)(memory_pool *pool, const figure *self, FILE *out);
    void (*define)(const script *to, const figure *self);
    const char *script;
    bool has_legend;
} figure_drawing;

extern const figure_drawing drawing_curves;  /* values against x, a curve for each series */
extern const figure_drawing drawing_rows;    /* a row for each series, with one or two points */
extern const figure_drawing drawing_steps;   /* percentages against a logarithmic x */
extern const figure_drawing drawing_scaling; /* plain values against x, on linear axes */
extern const figure_drawing drawing_scatter; /* points; INFINITY goes on the border */
extern const figure_drawing drawing_stacks;  /* a bar for each series, cut into its points */
extern const figure_drawing drawing_maps;    /* a picture for each series */
extern const figure_drawing drawing_cells;   /* a column of shaded cells for each series */

typedef struct figure_point {
    double x;
    aggregate value;
} figure_point;

typedef struct figure_series {
    const char *name;
    look look;
    const char *section;  /* in rows: a heading above this row, or NULL */
    figure_point *points; /* at least one */
    size_t point_count;
    size_t drawn_as;    /* its own index, or that of an earlier series with the same points */
    const char *remark; /* in stacks and maps: a figure in words */
    picture visited;    /* in maps */
} figure_series;

struct figure {
    const figure_drawing *drawing;
    const char *kind;  /* "time-depth": the start of an automatic figure's file name */
    const char *title; /* these five may be NULL */
    const char *subtitle;
    const char *caption;
    const char *value_label;
    const char *x_label;
    quantity_unit unit;
    bool names_one_instance; /* in its subtitle, which then stays out of the file name */
    bool log_x;
    bool is_linear;    /* in its values */
    bool shares_x;     /* all series have the same x values, so that markers may coincide */
    bool has_diagonal; /* in a scatter plot */
    bool has_bars;     /* in rows, in place of markers */
    name_list x_names; /* where x is no number: what 1, 2 and so on stand for */
    name_list key;     /* in rows and stacks: what the first point, the second and so on are */
    figure_series *series;
    size_t series_count;

    const view *asked; /* NULL for an automatic figure */
    const table *data; /* of a figure that was asked for: its CSV */
    const char *stem;  /* the file name without its extension */
    double width;      /* in inches */
};

typedef struct figure_list {
    memory_pool *pool;
    column_width width;
    look_book looks;
    slug_book stems;
    figure **items;
    size_t count;
} figure_list;

/* A copy of `model` in the list. Unless it has a stem, it gets a safe one of its own. */
figure *figure_add(figure_list *figures, const figure *model);

/* The series stays where it is until the next one is added. */
figure_series *figure_add_series(memory_pool *pool, figure *self, const char *name, look style);
void figure_add_point(memory_pool *pool, figure_series *series, double x, aggregate value);
/* A point with one plain value. */
void figure_add_value(memory_pool *pool, figure_series *series, double x, double value);

/* Adds a sentence to the caption. */
void figure_explain(memory_pool *pool, figure *self, const char *sentence);

/* False if the series holds nothing but failures and what was not counted. */
bool figure_has_value(const figure_series *series);

/* Lets series with the very same points share one line. */
void figure_join_twins(memory_pool *pool, figure *self);

#endif
