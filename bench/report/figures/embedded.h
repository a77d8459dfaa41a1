/* The text of each file of scripts/figures, which the build puts into the program. */
#ifndef REPORT_FIGURES_EMBEDDED_H
#define REPORT_FIGURES_EMBEDDED_H

extern const char embedded_cells[];
extern const char embedded_common[];
extern const char embedded_curves[];
extern const char embedded_legend[];
extern const char embedded_maps[];
extern const char embedded_page[];
extern const char embedded_rows[];
extern const char embedded_scaling[];
extern const char embedded_scatter[];
extern const char embedded_stacks[];
extern const char embedded_steps[];

#endif
