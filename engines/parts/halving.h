/* A shortest path of known length through an undirected space, in the memory of a few layers. */
#ifndef PARTS_HALVING_H
#define PARTS_HALVING_H

#include "parts/batch.h"

/* path[distance] is a state at that distance, 1 or more, from the query's starts: fills in the
 * states before it. It borrows the batch's buffers, and adds to no count. False when the run has
 * ended. */
bool bfs_find_path_by_halving(const bfs_batch *batch, bfs_word *path, uint64_t distance);

#endif
