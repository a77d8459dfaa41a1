/* Turning the shards' files into the runs.jsonl and provenance.json that reports read. */
#ifndef STORE_MERGE_H
#define STORE_MERGE_H

#include "bfsbench/base.h"

/* Does nothing to a folder without shard files. The shards' files stay, and may still be growing.
 * This process must hold no lock on the folder. */
bool merge_folder(const char *folder, bfs_error *error);

#endif
