/* The text of scripts/figures/NAME.gnuplot, which the build puts into the program. */
#ifndef REPORT_EMBEDDED_H
#define REPORT_EMBEDDED_H

extern const char embedded_common[];
extern const char embedded_curves[];
extern const char embedded_rows[];

#endif
