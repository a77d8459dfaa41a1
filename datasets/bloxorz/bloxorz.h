/* Bloxorz: a 1x1x2 block rolls over a floor. A state is three times its top-left cell plus its
 * pose. */
#ifndef BLOXORZ_BLOXORZ_H
#define BLOXORZ_BLOXORZ_H

#include "grid/grid.h"

enum {
    BLOXORZ_FRAGILE = 'E',
    BLOXORZ_START = 'X',
    BLOXORZ_GOAL = 'O'
};

typedef enum bloxorz_pose {
    BLOXORZ_STANDING,
    BLOXORZ_ACROSS, /* lying on its cell and the one to the right */
    BLOXORZ_DOWN,   /* lying on its cell and the one below */
    BLOXORZ_POSES
} bloxorz_pose;

typedef struct bloxorz_space {
    grid_space grid;
    bfs_word rolls[BLOXORZ_POSES][GRID_DIRECTIONS]; /* what each adds to a state */
    const uint8_t *exits; /* for each state: a bit for each legal roll, and above them its pose */
} bloxorz_space;

static inline bfs_word bfs_bloxorz_state(bfs_word cell, bloxorz_pose pose) {
    return cell * BLOXORZ_POSES + pose;
}

/* The two cells under the block, which are the same when it stands. */
static inline void bfs_bloxorz_cells(const grid_map *map, bfs_word state, bfs_word cells[2]) {
    const bfs_word extents[BLOXORZ_POSES] = {0, 1, map->stride};
    cells[0] = state / BLOXORZ_POSES;
    cells[1] = cells[0] + extents[state % BLOXORZ_POSES];
}

bool bfs_bloxorz_build(bfs_loader *loader, const grid_map *map, bloxorz_space *bloxorz);

#endif
