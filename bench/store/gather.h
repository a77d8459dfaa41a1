/* Everything that a sharded folder has measured, without duplicates.
 *
 * Each start of a shard writes one new file in shards/: a header, then records, and a mark after
 * each finished instance. Of the files that have records of an instance, runs.jsonl among them,
 * only the one with the most is used. So an instance's timings never come from two machines.
 */
#ifndef STORE_GATHER_H
#define STORE_GATHER_H

#include "record/list.h"

#define SHARDS_NAME "shards"
#define SHARD_FILE_PATTERN "[0-9]*-of-[0-9]*.jsonl"

/* A line that has this is a mark, and no record. */
#define MARK_FIELD "finished"

/* Stands for the shard of records that a plain run made before the folder had shards. */
#define UNSHARDED_NAME "unsharded"

enum {
    SHARD_FORMAT = 1
};

typedef struct gathering {
    record_index instances; /* by ledger_key */
    json_t *headers;        /* by the name that records give as `shard`; those merged earlier too */
    json_t *marks;          /* an array; each has gained the `signature` of its file */
    record_list replaced;   /* the unsharded records that lost to a shard's */
    json_t *latest;         /* the header that was written last, or NULL */
    uint64_t record_count;
} gathering;

/* Whether a shard has ever run into the folder. */
bool gather_is_sharded(const char *folder);

/* A damaged shard file counts as far as it is sound, with a warning. The gathering must be released
 * even after a failure. */
bool gather_read(gathering *found, const char *folder, bfs_error *error);
void gather_release(gathering *found);

/* The name of the shard that made a record. */
const char *gather_shard_name(const run_record *record);

#endif
