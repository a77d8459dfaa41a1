/* The paragraph that a paper needs on how its numbers were measured. */
#ifndef REPORT_TABLES_METHODS_H
#define REPORT_TABLES_METHODS_H

#include "report/data/results.h"
#include "report/tables/table.h"

#include <jansson.h>

/* Plain text, which claims only what the records and the provenance, which may be NULL, show. */
const char *methods_paragraph(memory_pool *pool, const run_list *runs, const result_set *results,
                              const json_t *provenance);

/* A row for each entry of the provenance. */
table *methods_provenance_table(memory_pool *pool, json_t *provenance);

#endif
