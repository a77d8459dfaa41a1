/* The state of one `dirop` search, and its two kinds of step. */
#ifndef DIROP_DIROP_H
#define DIROP_DIROP_H

#include "bfsbench/engine.h"

/* In the order of the choices of the option `direction`. */
typedef enum dirop_direction {
    DIROP_BY_SIZE,
    DIROP_TOP_DOWN,
    DIROP_BOTTOM_UP
} dirop_direction;

/* The size of a layer, or of one thread's part of it. */
typedef struct dirop_tally {
    _Alignas(64) uint64_t vertices;
    uint64_t arcs; /* out of them; a step bottom-up does not count these */
} dirop_tally;

typedef struct dirop_search {
    _Alignas(64) uint64_t next_chunk; /* threads take vertices in chunks, from this counter */
    dirop_tally layer;                /* the last complete one */
    bfs_run *run;
    size_t words;      /* of each bitmap */
    uint64_t *seen;    /* steps bottom-up add the vertices that nothing leads to */
    uint64_t *fresh;   /* the last complete layer, when `is_bitmap` */
    uint64_t *spare;   /* for the layer after it */
    uint32_t *queue;   /* the same from `head` to `tail`, when `is_queued` */
    uint32_t *parents; /* NULL unless a path is wanted */
    size_t head;
    size_t tail;
    uint64_t arcs_left; /* at least those out of the frontier and of unseen vertices */
    uint64_t goal;      /* one that was reached, or UINT64_MAX */
    dirop_direction direction;
    bool uses_avx2;
    bool is_bitmap;
    bool is_queued;
    dirop_tally *tallies; /* one for each thread */
} dirop_search;

/* Each makes the next layer: the first from the queue, the second from the bitmap. False when the
 * run has ended. */
bool bfs_dirop_top_down(dirop_search *search);
bool bfs_dirop_bottom_up(dirop_search *search);

#endif
