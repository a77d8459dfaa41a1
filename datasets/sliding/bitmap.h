/* The sliding puzzle's bitmap map. */
#ifndef SLIDING_BITMAP_H
#define SLIDING_BITMAP_H

#include "sliding/board.h"

void bfs_sliding_offer_bitmap(sliding_board *board);

#endif
