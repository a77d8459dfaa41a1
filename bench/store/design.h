/* What shards must agree on to be parts of one experiment. */
#ifndef STORE_DESIGN_H
#define STORE_DESIGN_H

#include "experiment/experiment.h"

/* A new object, or NULL. `instances` and `runs` are counts, and `signature` is a hash of the runs
 * that are asked for, their limits, input files, plug-ins and other programs. Comments, the place
 * of the file and the build leave the hash as it is. */
json_t *design_describe(const experiment *plan, bfs_error *error);

#endif
