/* The state of one `wave` search, and the three parts that work on it. */
#ifndef WAVE_WAVE_H
#define WAVE_WAVE_H

#include "bfsbench/bitmap_map.h"
#include "parts/merge.h"
#include "parts/ring_queue.h"

/* Some of the blocks, as a list and as a flag for each. */
typedef struct wave_blocks {
    uint64_t *list;
    uint64_t count;
    uint8_t *is_member;
} wave_blocks;

/* What dense passes need. It is allocated by the first of them. */
typedef struct wave_dense {
    const void *tables;
    uint64_t *frontier; /* with `next`, NULL when the search works in place */
    uint64_t *next;
    uint64_t *image;      /* one block, for a search in place */
    wave_blocks active;   /* hold a state of the last complete layer */
    wave_blocks reached;  /* hold a state of the layer being made */
    uint64_t *candidates; /* a bit for each block that an active one feeds */
    uint8_t *progress;    /* by block: untouched, open or full */
    uint64_t *fed;
} wave_dense;

typedef struct wave_search {
    bfs_run *run;
    const bfs_bitmap_map *map;
    bfs_image_function *image;
    bfs_merge_function *merge;
    bool works_in_place;

    uint64_t *seen;
    uint64_t *residues[2]; /* for paths: the states whose depth modulo 3 is 1, and 2 */
    uint64_t depth;        /* of the layer being made */
    uint64_t layer_size;   /* its states so far */

    /* The frontier is in the queue, or in the dense part's bitmaps. */
    bool is_dense;
    bfs_ring_queue queue;
    bfs_children children;
    uint64_t *positions; /* one for each child */
    uint32_t *fresh;     /* which children were new */
    wave_dense dense;
} wave_search;

/* The bitmap of the layer being made, if paths need one. */
static inline uint64_t *bfs_wave_residue_bitmap(const wave_search *wave) {
    return wave->depth % 3 == 0 ? NULL : wave->residues[wave->depth % 3 - 1];
}

/* Kernels may read a block before a bitmap and one after it. */
static inline uint64_t *bfs_wave_allocate_bitmap(wave_search *wave, bfs_structure structure) {
    const size_t block_words = wave->map->block_words;
    uint64_t *words =
        bfs_allocate(wave->run, structure, wave->map->block_count + 2, block_words * sizeof *words);
    return words != NULL ? words + block_words : NULL;
}

/* Below, false means that the run has ended. */

/* sparse.c: marks and queues the starts; makes a layer from the queue. */
bool bfs_wave_seed(wave_search *wave);
bool bfs_wave_sparse_layer(wave_search *wave);

/* dense.c: makes a layer from bitmaps, first moving the queue there if need be. A layer of at most
 * `most_queued` states is handed back to the queue. */
bool bfs_wave_dense_layer(wave_search *wave, uint64_t most_queued);

/* path.c: if a goal has been reached, ends the run as solved, with the path if it is wanted. */
bool bfs_wave_test_goals(wave_search *wave);

#endif
