/* Judges the records of one instance, new and stored alike. */
#ifndef RUN_REFEREE_H
#define RUN_REFEREE_H

#include "experiment/sweep.h"
#include "record/list.h"

/* False for a record of a crash or a failed check, with its reason. */
bool referee_accepts(const run_record *record, bfs_error *fault);

/* False if two records for one query cannot both be true. */
bool referee_compare(const run_record *first, const run_record *second, bfs_error *fault);

/* Both checks on a list of records. */
bool referee_accepts_all(const record_list *records);

/* The same. The first fault is explained on `out`, with the commands
 * that show it. */
bool referee_judge(const sweep *section, const bfs_instance *instance, const record_list *records,
                   FILE *out);

#endif
