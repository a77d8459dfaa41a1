/* The table behind runs.csv: one record a row. */
#ifndef REPORT_TABLES_RUNS_TABLE_H
#define REPORT_TABLES_RUNS_TABLE_H

#include "report/tables/table.h"

#include <jansson.h>

table *runs_table_create(memory_pool *pool);

/* For a runs_witness, whose context is that table. */
void runs_table_add(void *context, json_t *record);

/* A JSON value as a cell: null is empty, and a list is its items between spaces. */
table_cell runs_table_cell(memory_pool *pool, const json_t *value);

#endif
