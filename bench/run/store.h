/* A folder of results, held by one run at a time and open for more records. */
#ifndef RUN_STORE_H
#define RUN_STORE_H

#include "common/files.h"
#include "run/ledger.h"
#include "run/run.h"

typedef struct store {
    ledger book;
    uint64_t free_memory; /* read once: the memory limit of sections that set none */
    file_path records_path;
    file_path provenance_path;
    FILE *records;
    FILE *lock;
} store;

/* Locks the folder, reads what it holds or sets that aside, and drops a torn last line. The store
 * must be closed even after a failure. */
bool store_open(store *results, const run_options *options, const experiment *plan,
                bfs_error *error);
void store_close(store *results);

/* On return the record is with the system, and outlives this process. */
bool store_append(store *results, const json_t *record, bfs_error *error);

#endif
