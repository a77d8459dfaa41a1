#include "lock/lock.h"

void bfs_lock_offer_bitmap(lock_puzzle *lock) {
    (void)lock;
}
