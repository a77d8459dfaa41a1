#include "sliding/bitmap.h"

void bfs_sliding_offer_bitmap(sliding_board *board) {
    (void)board;
}
