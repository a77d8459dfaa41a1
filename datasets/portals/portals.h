/* A maze with teleporters: stepping on a letter puts the walker on the other cell of that letter.
 */
#ifndef PORTALS_PORTALS_H
#define PORTALS_PORTALS_H

#include "grid/grid.h"

#include <limits.h>

enum {
    PORTALS_LETTERS = 26
};

typedef struct portals_space {
    grid_space grid;
    /* By symbol: the exclusive or of a letter's two cells, which takes each to the other; else 0.
     */
    bfs_word twin_change[UCHAR_MAX + 1];
    uint64_t *beside_letters; /* on tiles: the cells from which a step may teleport */
} portals_space;

/* Refuses a letter that does not occur exactly twice. */
bool bfs_portals_build(bfs_loader *loader, const grid_map *map, bool may_stay,
                       portals_space *portals);

#endif
