/* For an engine whose path takes a search of its own. A solved run heeds no limit, so the path is
 * found first, in the run's memory, and then handed over. */
#ifndef PARTS_PATH_H
#define PARTS_PATH_H

#include "bfsbench/engine.h"

/* Call it once the goal is found. Returns room for distance + 1 states, or NULL when the run has
 * ended: as solved, if the query wants no path. */
bfs_word *bfs_path_begin(bfs_run *run, uint64_t distance);

/* Ends the run as solved with these states, unless it has ended meanwhile. */
void bfs_path_finish(bfs_run *run, const bfs_word *states, uint64_t distance);

#endif
