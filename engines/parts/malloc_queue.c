/* Allocating, linking and freeing nodes. */
#include "parts/malloc_queue.h"

#include "core/memory.h"
#include "parts/state.h"

static size_t node_bytes(const bfs_malloc_queue *queue) {
    return sizeof(bfs_list_node) + queue->words * sizeof(bfs_word);
}

bool bfs_malloc_queue_push(bfs_malloc_queue *queue, const bfs_word *states, size_t count,
                           uint64_t depth) {
    for (size_t position = 0; position < count; position++) {
        bfs_list_node *node = bfs_counted_malloc(queue->run, BFS_MEMORY_QUEUE, node_bytes(queue));
        if (node == NULL) {
            return false;
        }
        node->next = NULL;
        node->depth = depth;
        bfs_state_copy(node->state, states + position * queue->words, queue->words);
        if (queue->head == NULL) {
            queue->head = node;
        } else {
            queue->tail->next = node;
        }
        queue->tail = node;
    }
    return true;
}

static void free_head(bfs_malloc_queue *queue) {
    bfs_list_node *node = queue->head;
    queue->head = node->next;
    bfs_counted_free(queue->run, BFS_MEMORY_QUEUE, node, node_bytes(queue));
}

bool bfs_malloc_queue_pop(bfs_malloc_queue *queue, uint64_t depth, bfs_word *state) {
    if (queue->head == NULL || queue->head->depth != depth) {
        return false;
    }
    bfs_state_copy(state, queue->head->state, queue->words);
    free_head(queue);
    return true;
}

void bfs_malloc_queue_free(bfs_malloc_queue *queue) {
    while (queue->head != NULL) {
        free_head(queue);
    }
}
