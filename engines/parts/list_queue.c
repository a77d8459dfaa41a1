/* Linking and unlinking nodes. */
#include "parts/list_queue.h"

#include "parts/state.h"

enum {
    FIRST_SLAB_NODES = 64,
    LARGEST_SLAB_NODES = 1 << 18
};

static bool add_slab(bfs_list_queue *queue) {
    const size_t node_bytes = sizeof(bfs_list_node) + queue->words * sizeof(bfs_word);
    if (queue->slab_nodes < LARGEST_SLAB_NODES) {
        queue->slab_nodes = queue->slab_nodes == 0 ? FIRST_SLAB_NODES : 2 * queue->slab_nodes;
    }
    char *slab = bfs_allocate(queue->run, BFS_MEMORY_QUEUE, queue->slab_nodes, node_bytes);
    if (slab == NULL) {
        return false;
    }
    queue->spare = (void *)slab;
    for (size_t index = 1; index < queue->slab_nodes; index++) {
        bfs_list_node *previous = (void *)(slab + (index - 1) * node_bytes);
        previous->next = (void *)(slab + index * node_bytes);
    }
    return true;
}

BFS_INLINE bool push(bfs_list_queue *queue, const bfs_word *states, size_t count, uint64_t depth,
                     size_t words) {
    for (size_t position = 0; position < count; position++) {
        if (queue->spare == NULL && !add_slab(queue)) {
            return false;
        }
        bfs_list_node *node = queue->spare;
        queue->spare = node->next;
        node->next = NULL;
        node->depth = depth;
        bfs_state_copy(node->state, states + position * words, words);
        if (queue->head == NULL) {
            queue->head = node;
        } else {
            queue->tail->next = node;
        }
        queue->tail = node;
    }
    return true;
}

bool bfs_list_queue_push(bfs_list_queue *queue, const bfs_word *states, size_t count,
                         uint64_t depth) {
    return queue->words == 1 ? push(queue, states, count, depth, 1)
                             : push(queue, states, count, depth, queue->words);
}

/* The popped nodes join the free list as one chain, in their order, which keeps neighbours in the
 * queue near each other in memory. */
BFS_INLINE size_t pop(bfs_list_queue *queue, uint64_t depth, bfs_word *states, size_t most,
                      size_t words) {
    bfs_list_node *first = queue->head;
    bfs_list_node *last = NULL;
    size_t count = 0;
    for (; count < most && queue->head != NULL && queue->head->depth == depth; count++) {
        last = queue->head;
        queue->head = last->next;
        bfs_state_copy(states + count * words, last->state, words);
    }
    if (last != NULL) {
        last->next = queue->spare;
        queue->spare = first;
    }
    return count;
}

size_t bfs_list_queue_pop(bfs_list_queue *queue, uint64_t depth, bfs_word *states, size_t most) {
    return queue->words == 1 ? pop(queue, depth, states, most, 1)
                             : pop(queue, depth, states, most, queue->words);
}
