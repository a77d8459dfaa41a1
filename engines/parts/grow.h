/* An array from the run's allocator that doubles when it is full. */
#ifndef PARTS_GROW_H
#define PARTS_GROW_H

#include "bfsbench/engine.h"

#include <string.h>

/* Returns the items with room for `wanted`. On NULL the run has ended, and they are as before. */
static inline void *bfs_grow(bfs_run *run, void *items, size_t *capacity, size_t wanted,
                             size_t item_bytes) {
    if (items != NULL && wanted <= *capacity) {
        return items;
    }
    const size_t room = wanted < SIZE_MAX / 4 ? 2 * wanted + 8 : wanted;
    void *grown = bfs_allocate(run, BFS_MEMORY_OTHER, room, item_bytes);
    if (grown == NULL) {
        return NULL;
    }
    if (items != NULL) {
        memcpy(grown, items, *capacity * item_bytes);
    }
    bfs_free(run, items);
    *capacity = room;
    return grown;
}

#endif
