/* What a folder has measured already, and under which conditions. */
#ifndef RUN_LEDGER_H
#define RUN_LEDGER_H

#include "run/experiment.h"

typedef struct ledger {
    json_t *instances; /* from an instance's key to the array of its stored records */
    uint64_t record_count;
    uint64_t intact_bytes; /* the file's length without a torn last line */
    bool is_stale;         /* reading failed on a sound record that the experiment cannot use */
} ledger;

/* The fields that a record takes from its point of the experiment, as a new object or NULL. */
json_t *ledger_conditions(const sweep *section, size_t point, bfs_error *error);

/* Reads a file of records, which need not exist. Every record must be a run that the experiment
 * asks for, under the same conditions. The ledger must be released even after a failure. */
bool ledger_read(ledger *book, const char *path, const experiment *plan, bfs_error *error);
void ledger_release(ledger *book);

/* Hands over an instance's stored records, as an array that may be empty. `*records` is NULL if
 * the section has had this instance before. */
bool ledger_take(ledger *book, const sweep *section, const bfs_instance *instance, json_t **records,
                 bfs_error *error);

#endif
