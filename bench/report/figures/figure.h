/* A figure, apart from how it is drawn. Each kind of figure is a file figure_KIND.c. */
#ifndef REPORT_FIGURES_FIGURE_H
#define REPORT_FIGURES_FIGURE_H

#include "report/data/results.h"
#include "report/figures/look.h"
#include "report/text/quantity.h"
#include "report/text/slug.h"

typedef struct figure figure;

/* How a figure is drawn: its data file, its script's variables, and the script in scripts/figures.
 */
typedef struct figure_drawing {
    void (*write_data)(memory_pool *pool, const figure *self, FILE *out);
    void (*define)(memory_pool *pool, const figure *self, FILE *out);
    const char *script;
    bool has_legend;
} figure_drawing;

extern const figure_drawing drawing_curves;  /* values against x, a curve for each series */
extern const figure_drawing drawing_rows;    /* a row for each series, which has one point */
extern const figure_drawing drawing_steps;   /* percentages against a logarithmic x */
extern const figure_drawing drawing_scaling; /* plain values against x, on linear axes */
extern const figure_drawing drawing_scatter; /* one series of times; INFINITY goes on the border */
extern const figure_drawing drawing_stacks;  /* a bar for each series, cut into its points */
extern const figure_drawing drawing_maps;    /* a picture for each series */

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
    const char *remark;     /* in stacks and maps: a figure in words */
    const picture *visited; /* in maps */
} figure_series;

/* What the values of a figure are. */
typedef struct figure_measure {
    const char *word; /* for file names */
    const char *label;
    quantity_unit unit;
} figure_measure;

struct figure {
    const figure_drawing *drawing;
    const char *kind; /* "time-depth": the start of the file name */
    const char *title;
    const char *subtitle; /* may be empty */
    const char *caption;
    const figure_measure *measure;
    const char *x_label;
    bool names_one_instance; /* in its subtitle, which then stays out of the file name */
    bool log_x;
    bool shares_x; /* all series have the same x values, so that markers may coincide */
    figure_series *series;
    size_t series_count;
    const char *stem; /* the file name without its extension, which figure_add makes */
    double width;     /* in inches, from the list */
};

typedef struct figure_list {
    memory_pool *pool;
    double width;
    look_book looks;
    slug_book stems;
    figure **items;
    size_t count;
} figure_list;

extern const figure_measure figure_metrics[METRIC_COUNT];

/* A copy of `model` in the list, with a safe file name of its own. */
figure *figure_add(figure_list *figures, const figure *model);

/* The series stays where it is until the next one is added. */
figure_series *figure_add_series(memory_pool *pool, figure *self, const char *name, look style);
void figure_add_point(memory_pool *pool, figure_series *series, double x, aggregate value);
/* A point with one plain value. */
void figure_add_value(memory_pool *pool, figure_series *series, double x, double value);

/* The kinds. Each adds the figures that the group's records support, which may be none. */
void figure_add_depths(figure_list *figures, const result_group *group, size_t fewest_depths);
void figure_add_sizes(figure_list *figures, const result_group *group);
void figure_add_engines(figure_list *figures, const result_group *group);
void figure_add_threads(figure_list *figures, const result_group *group);
void figure_add_layers(figure_list *figures, const result_group *group);
void figure_add_factors(figure_list *figures, const result_group *group);
void figure_add_cactus(figure_list *figures, const result_group *group);
void figure_add_profile(figure_list *figures, const result_group *group);
void figure_add_scatter(figure_list *figures, const result_group *group, const char *rival);
void figure_add_structures(figure_list *figures, const result_group *group);
void figure_add_frontiers(figure_list *figures, const result_group *group);
void figure_add_visits(figure_list *figures, const result_group *group);

#endif
