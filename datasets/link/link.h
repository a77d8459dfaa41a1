/* Lianliankan: a line of few straight segments joins two equal tiles through empty cells. In the
 * grid a tile is a wall that has a number. */
#ifndef LINK_LINK_H
#define LINK_LINK_H

#include "grid/settings.h"

/* The cases of one board differ only in `ends`, the two tiles on which a segment may stop. */
typedef struct link_space {
    grid_space grid;
    bfs_word ends[2];
    size_t margin; /* 1 if the line may pass around the board */
    uint64_t most_turns;
    bool answers_yes_or_no;
    grid_settings settings;
} link_space;

/* With GRID_OUTSIDE it opens the ring of cells around the board. */
link_space bfs_link_space(grid_map *map, const grid_settings *settings);

/* Hands over the case of the settings GRID_FROM and GRID_TO. */
bool bfs_link_offer(bfs_loader *loader, link_space *link);

#endif
