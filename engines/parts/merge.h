/* Merging one block of an image into the visited bitmap, counting what is new. */
#ifndef PARTS_MERGE_H
#define PARTS_MERGE_H

#include "bfsbench/base.h"

typedef struct bfs_merged {
    uint64_t fresh_count;
    uint64_t set_everywhere; /* the AND of the visited words afterwards */
} bfs_merged;

/* Sets the image's bits in `seen`, and leaves in `image` those that were new. `count` is a multiple
 * of four. */
typedef bfs_merged bfs_merge_function(uint64_t *seen, uint64_t *image, size_t count);

bfs_merge_function bfs_merge_portable;
bfs_merge_function bfs_merge_avx2; /* only where bfs_cpu_has_avx2() */

#endif
