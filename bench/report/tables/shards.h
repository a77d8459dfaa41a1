/* What a reader must know of results that were merged from shards. `provenance` may be NULL, or
 * that of a plain run, and then there is nothing to say. */
#ifndef REPORT_TABLES_SHARDS_H
#define REPORT_TABLES_SHARDS_H

#include "report/tables/table.h"

#include <jansson.h>

/* Sentences on missing shards and on unlike processors, builds or experiments; "" if all is well.
 */
const char *shards_warning(memory_pool *pool, const json_t *provenance);

/* How the work was divided, for the methods. Unless it is empty it starts with a space. */
const char *shards_method(memory_pool *pool, const json_t *provenance);

/* A row for each shard whose records are used. */
table *shards_table(memory_pool *pool, const json_t *provenance);

#endif
