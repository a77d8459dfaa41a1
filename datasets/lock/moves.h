/* The moves from one code, inlined for each way of telling dead ends. */
#ifndef LOCK_MOVES_H
#define LOCK_MOVES_H

#include "lock/lock.h"
#include "parts/rank_table.h"

typedef enum lock_dead_test {
    LOCK_NONE_DEAD,
    LOCK_TABULATED,
    LOCK_COMPUTED
} lock_dead_test;

BFS_INLINE size_t bfs_lock_is_alive(const lock_puzzle *lock, const uint64_t *dead_bits,
                                    uint64_t code, lock_dead_test test) {
    if (test == LOCK_TABULATED) {
        return !bfs_bit_is_set(dead_bits, code);
    }
    return test == LOCK_NONE_DEAD || !bfs_lock_is_dead(lock, code);
}

BFS_INLINE size_t bfs_lock_turn_wheels(const bfs_space *space, uint64_t code, bfs_word *children,
                                       lock_dead_test test) {
    const lock_puzzle *lock = (const lock_puzzle *)space;
    const uint64_t *dead_bits = lock->dead_bits;
    const size_t digits = lock->digits;
    const size_t faces = lock->wheels * digits;
    uint64_t fraction = bfs_lock_fraction(lock, code);
    size_t count = 0;
    for (size_t first_face = 0; first_face < faces; first_face += digits) {
        const uint64_t *turns = lock->turns[first_face + bfs_lock_take(&fraction, digits)];
        const uint64_t up = code + turns[0];
        const uint64_t down = code + turns[1];
        children[count] = up;
        count += bfs_lock_is_alive(lock, dead_bits, up, test);
        if (digits > 2) {
            children[count] = down;
            count += bfs_lock_is_alive(lock, dead_bits, down, test);
        }
    }
    return count;
}

#endif
