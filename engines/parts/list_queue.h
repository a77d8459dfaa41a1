/* A queue of states as a linked list, one node a state.
 *
 * Nodes come from slabs and return to a free list, as an expert's would: with malloc a comparison
 * of queues would measure the C library. malloc_queue.h is for measuring just that.
 */
#ifndef PARTS_LIST_QUEUE_H
#define PARTS_LIST_QUEUE_H

#include "bfsbench/engine.h"

typedef struct bfs_list_node {
    struct bfs_list_node *next;
    uint64_t depth;
    bfs_word state[];
} bfs_list_node;

typedef struct bfs_list_queue {
    bfs_run *run;
    size_t words;
    bfs_list_node *head;
    bfs_list_node *tail;
    bfs_list_node *spare;
    size_t slab_nodes;
} bfs_list_queue;

static inline bfs_list_queue bfs_list_queue_empty(bfs_run *run) {
    return (bfs_list_queue){.run = run, .words = run->space->state_words};
}

/* False when memory runs out. */
bool bfs_list_queue_push(bfs_list_queue *queue, const bfs_word *states, size_t count,
                         uint64_t depth);

/* Moves states from the front to `states`, up to `most`, while they have this depth. */
size_t bfs_list_queue_pop(bfs_list_queue *queue, uint64_t depth, bfs_word *states, size_t most);

#endif
