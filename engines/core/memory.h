/* Charging a run for memory that an engine takes from malloc itself.
 *
 * bfs_allocate's lock, header and zeroing suit a few large tables, and would dwarf a small node.
 * These take no lock, so they are for an engine on one thread.
 */
#ifndef CORE_MEMORY_H
#define CORE_MEMORY_H

#include "bfsbench/engine.h"

/* As malloc, charged to the budget. On NULL the run has ended in `memout`. Unlike bfs_allocate's
 * memory, this is not freed at the end of the run. */
void *bfs_counted_malloc(bfs_run *run, bfs_structure structure, size_t bytes);

/* `structure` and `bytes` are those that the block was taken with. */
void bfs_counted_free(bfs_run *run, bfs_structure structure, void *block, size_t bytes);

#endif
