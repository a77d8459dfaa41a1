/* The linked queue as people write it: a malloc for each push, and a free for each pop. */
#ifndef PARTS_MALLOC_QUEUE_H
#define PARTS_MALLOC_QUEUE_H

#include "parts/list_queue.h"

typedef struct bfs_malloc_queue {
    bfs_run *run;
    size_t words;
    bfs_list_node *head;
    bfs_list_node *tail;
} bfs_malloc_queue;

static inline bfs_malloc_queue bfs_malloc_queue_empty(bfs_run *run) {
    return (bfs_malloc_queue){.run = run, .words = run->space->state_words};
}

/* False when memory runs out. */
bool bfs_malloc_queue_push(bfs_malloc_queue *queue, const bfs_word *states, size_t count,
                           uint64_t depth);

/* Moves the first state to `state`. False unless there is one, and it has this depth. */
bool bfs_malloc_queue_pop(bfs_malloc_queue *queue, uint64_t depth, bfs_word *state);

/* Frees the nodes that are left, which the end of the run does not. */
void bfs_malloc_queue_free(bfs_malloc_queue *queue);

#endif
