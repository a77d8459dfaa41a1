/* The tables that sum up a set of results. */
#ifndef REPORT_SUMMARY_H
#define REPORT_SUMMARY_H

#include "report/results.h"

/* A row for each label and engine. */
table *summary_table(memory_pool *pool, const result_set *results);

/* A row for each instance that an engine did not answer, with the reason. */
table *summary_unanswered_table(memory_pool *pool, const result_set *results);

#endif
