/* A folder of results, open for more records. They go to runs.jsonl or, for a shard and in any
 * folder that has had shards, to a journal. */
#ifndef STORE_STORE_H
#define STORE_STORE_H

#include "store/coverage.h"
#include "store/journal.h"
#include "store/ledger.h"
#include "store/lock.h"
#include "store/options.h"

typedef struct store {
    const run_options *options;
    const experiment *plan;
    ledger book;
    uint64_t free_memory; /* read once: the memory limit of sections that set none */
    file_path records_path;
    file_path provenance_path;
    FILE *records;
    FILE *lock;

    bool is_sharded; /* the rest is set only then */
    gathering found;
    json_t *design;
    coverage state; /* as it was at the start */
    journal log;
} store;

/* Locks the span of the folder. The store must be closed even after a failure. */
bool store_hold(store *results, const run_options *options, const experiment *plan, lock_span span,
                bfs_error *error);
void store_close(store *results);

/* Reads what the folder holds, or sets that aside. */
bool store_review(store *results, bfs_error *error);

/* Gets a reviewed store ready for appending, and drops a torn last line. */
bool store_open(store *results, bfs_error *error);

/* Before the runs that an instance's stored records lack. If another machine measured those
 * records, they are taken out of the list, so that the instance is measured whole. */
bool store_resume(store *results, record_list *records, bfs_error *error);

/* On return the record is with the system, and outlives this process. */
bool store_append(store *results, run_record *record, bfs_error *error);

/* After the last run of the instance with this number. */
bool store_finish(store *results, uint64_t number, const record_list *records, bfs_error *error);

#endif
