/* report.html: one file that needs no other. */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "report/figures/figure.h"

#include <jansson.h>

typedef struct page_contents {
    const char *warning; /* goes above everything, unless it is empty */
    const table *summary;
    const char *methods;
    const figure_list *figures;
    const char *figure_folder; /* where their SVG files are, if they were drawn */
    const table *const *appendices;
    size_t appendix_count;
} page_contents;

void page_write(const page_contents *contents, FILE *out);

/* A row for each entry of provenance.json, which may be NULL. */
table *page_provenance_table(memory_pool *pool, json_t *provenance);

#endif
