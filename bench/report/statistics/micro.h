/* The microbenchmarks: Google Benchmark's JSON, with names FAMILY/GROUP/VARIANT. */
#ifndef REPORT_STATISTICS_MICRO_H
#define REPORT_STATISTICS_MICRO_H

#include "report/statistics/aggregate.h"

#include <jansson.h>

typedef struct micro_result {
    const char *family;  /* "engine" or "part" */
    const char *group;   /* an instance, or a kind of part */
    const char *variant; /* an engine, or a part */
    aggregate rate;      /* items a second, over the repetitions */
    aggregate seconds;   /* an iteration */
} micro_result;

typedef struct micro_list {
    micro_result *items; /* sorted by family, group and variant */
    size_t count;
} micro_list;

/* `document` may be NULL. Benchmarks with other kinds of names are passed over. */
micro_list micro_read(memory_pool *pool, const json_t *document);

#endif
