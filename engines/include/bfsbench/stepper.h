/* For an engine that keeps a queue and a set of its own, and leaves the rest to the library.
 *
 * The stepper expands, tests for the goal, counts, polls the limits, tells visitors, and ends the
 * run with its path: all just as the built-in queue engines do. The engine puts the query's starts
 * into its set and queue, and then hands over every state in the order of its queueing.
 */
#ifndef BFSBENCH_STEPPER_H
#define BFSBENCH_STEPPER_H

#include "bfsbench/engine.h"

BFS_BEGIN_DECLARATIONS

typedef struct bfs_stepper bfs_stepper;

/* The engine's set. Adds the states one after another, writes the positions of those that were
 * new to `fresh`, which has room for `count`, and returns their number. Once bfs_allocate has
 * failed it may return anything. */
typedef size_t bfs_sieve(void *context, const bfs_word *states, size_t count, uint32_t *fresh);

typedef struct bfs_step {
    size_t taken;          /* this many parents are done with */
    const bfs_word *fresh; /* their new children, to be queued; they last until the next step */
    size_t fresh_count;
} bfs_step;

/* It lives as long as the run. NULL when the run has ended. */
bfs_stepper *bfs_stepper_open(bfs_run *run, bfs_sieve *sieve, void *context);

/* Expands one or more of the `count` parents at the front of the queue, and completes their layer
 * if they are its last. It has read them before it calls the sieve. False when the run has ended,
 * as it does before the queue is empty. */
bool bfs_stepper_advance(bfs_stepper *stepper, const bfs_word *parents, size_t count,
                         bfs_step *step);

BFS_END_DECLARATIONS

#endif
