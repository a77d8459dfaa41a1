/* Who is using a folder of results. A plain run has all of it; shards, a merge and a submission
 * each hold one byte of its .lock file, so they work side by side but never beside a plain run. */
#ifndef STORE_LOCK_H
#define STORE_LOCK_H

#include "store/shard.h"

#include <stdio.h>

typedef struct lock_span {
    long first;
    long length; /* 0 for all that follows */
} lock_span;

extern const lock_span LOCK_WHOLE;
extern const lock_span LOCK_MERGE;
extern const lock_span LOCK_SUBMISSION;
lock_span lock_of_shard(shard part);

/* The open file, whose closing gives up every lock of this process on the folder; or NULL. */
FILE *lock_open(const char *folder, bfs_error *error);

/* False at once if another process holds any of the span. */
bool lock_take(FILE *lock, lock_span span, const char *folder, bfs_error *error);

/* Lets shards in. */
void lock_release_shards(FILE *lock);

#endif
