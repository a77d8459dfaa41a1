/* A queue of states in a ring buffer that doubles when it is full. */
#ifndef PARTS_RING_QUEUE_H
#define PARTS_RING_QUEUE_H

#include "bfsbench/engine.h"
#include "parts/state.h"

typedef struct bfs_ring_queue {
    bfs_run *run;
    size_t words;
    bfs_word *states;
    size_t capacity; /* a power of two, or 0 */
    size_t head;
    size_t count;
} bfs_ring_queue;

/* Bytes of queue for each state of a search, for plans: a wide layer holds a tenth of the states,
 * in a buffer that is half full. */
static inline double bfs_ring_queue_bytes_per_state(const bfs_space *space) {
    return 0.25 * (double)(space->state_words * sizeof(bfs_word));
}

static inline bfs_ring_queue bfs_ring_queue_empty(bfs_run *run) {
    return (bfs_ring_queue){.run = run, .words = run->space->state_words};
}

/* Up to `most` states from `position` on; fewer where the buffer wraps. */
static inline bfs_state_span bfs_ring_queue_span(const bfs_ring_queue *queue, size_t position,
                                                 size_t most) {
    const size_t index = (queue->head + position) & (queue->capacity - 1);
    const size_t before_wrap = queue->capacity - index;
    return (bfs_state_span){queue->states + index * queue->words,
                            most < before_wrap ? most : before_wrap};
}

static inline void bfs_ring_queue_drop(bfs_ring_queue *queue, size_t count) {
    queue->head = (queue->head + count) & (queue->capacity - 1);
    queue->count -= count;
}

/* False when memory runs out. */
bool bfs_ring_queue_push(bfs_ring_queue *queue, const bfs_word *states, size_t count);

/* Empties the queue and frees its buffer. */
void bfs_ring_queue_clear(bfs_ring_queue *queue);

#endif
