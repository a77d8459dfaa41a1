/* Reading a caller's struct that starts with its size, and may come from another release. */
#ifndef PARTS_SIZED_H
#define PARTS_SIZED_H

#include <stdbool.h>
#include <string.h>

/* Members that the caller lacks become zero. False if it has set members that we lack. A size of 0
 * stands for the struct of the first release, which is still ours. */
static inline bool bfs_adopt_sized(void *ours, size_t our_size, const void *theirs) {
    size_t size = *(const size_t *)theirs;
    size = size != 0 ? size : our_size;
    memset(ours, 0, our_size);
    memcpy(ours, theirs, size < our_size ? size : our_size);
    for (size_t i = our_size; i < size; i++) {
        if (((const unsigned char *)theirs)[i] != 0) {
            return false;
        }
    }
    return true;
}

#endif
