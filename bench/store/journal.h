/* The file that one start of a shard writes: see gather.h. No other process ever writes to it, so
 * shards need neither locks nor atomic appends from their file system. */
#ifndef STORE_JOURNAL_H
#define STORE_JOURNAL_H

#include "common/files.h"
#include "record/list.h"
#include "store/shard.h"

typedef struct journal {
    json_t *header;
    file_path folder;
    file_path path;
    FILE *out; /* NULL until there is something to write */
} journal;

/* `facts` join the provenance in the header. The journal must be closed even after a failure. */
bool journal_prepare(journal *log, const char *folder, shard part, json_t *facts, bfs_error *error);
void journal_close(journal *log);

/* Makes the file with its header, unless that is done. */
bool journal_begin(journal *log, bfs_error *error);

/* The record gains `shard`, `host` and `cpu`, unless an earlier shard gave it those. */
bool journal_append(journal *log, run_record *record, bfs_error *error);

/* Notes that the instance with this number has all its records, and waits for the disk. */
bool journal_mark(journal *log, uint64_t number, const record_list *records, bfs_error *error);

bool journal_is_same_machine(const journal *log, const run_record *record);

#endif
