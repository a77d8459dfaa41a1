/* How each state of a queue search was reached, in eight bytes whatever its width.
 *
 * States are numbered in the order of their discovery, the starts first. A state's entry is its
 * parent's number and which of that parent's children it is; a path comes back by making those
 * moves again. That needs neither predecessors nor ranks.
 */
#ifndef PARTS_TRAIL_H
#define PARTS_TRAIL_H

#include "bfsbench/engine.h"

typedef struct bfs_trail {
    bfs_run *run;
    uint64_t *chunks[64]; /* each twice the size of the one before, so nothing is ever copied */
    uint64_t count;       /* entries; the starts have none */
} bfs_trail;

/* Notes the next state. False when memory runs out. */
bool bfs_trail_add(bfs_trail *trail, uint64_t parent_number, size_t child_position);

/* Writes the `depth` + 1 states from a start to the state with this number. `scratch` has room for
 * the children of one state. */
void bfs_trail_trace(const bfs_trail *trail, uint64_t number, uint64_t depth, bfs_word *path,
                     bfs_word *scratch);

#endif
