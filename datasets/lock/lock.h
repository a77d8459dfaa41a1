/* The rules of the combination lock, as a space.
 *
 * A state is the code read as a number in base `digits`, which is also its rank. The move order is
 * wheel by wheel from the left, up before down; wheels of two digits have one move each. A move is
 * named by its wheel, counted from 1 at the left, and its direction: "3+", "1-".
 */
#ifndef LOCK_LOCK_H
#define LOCK_LOCK_H

#include "bfsbench/bitmap_map.h"

enum {
    LOCK_MIN_DIGITS = 2,
    LOCK_MAX_DIGITS = 36,
    LOCK_MAX_WHEELS = 63
};

/* A code is dead if it is listed, or if its hash falls in the given share and it is not spared. */
typedef struct lock_dead_ends {
    const uint64_t *listed; /* ascending and distinct; must outlive the lock */
    size_t listed_count;
    double fraction; /* from 0 to 1 */
    uint64_t seed;
    uint64_t spared[2]; /* the start and the target */
} lock_dead_ends;

/* How codes lie in the bitmaps of `wave`: see bitmap.c. */
typedef struct lock_layout {
    unsigned shifted_wheels;
    unsigned row_wheels;
    uint64_t row_codes;
    size_t row_words;
    uint64_t block_rows;
} lock_layout;

typedef struct lock_puzzle {
    bfs_space space;
    bfs_bitmap_map bitmap_map;
    lock_layout layout;
    unsigned wheels;
    unsigned digits;
    uint64_t code_count;
    uint64_t place[LOCK_MAX_WHEELS];   /* what one step of each wheel adds, from the left */
    uint64_t inverse[LOCK_MAX_WHEELS]; /* 2^63 / place, rounded up */
    lock_dead_ends dead_ends;
    uint64_t dead_stream;    /* a code's draw is its place in this random stream */
    uint64_t dead_threshold; /* of 2^53 */
    uint64_t *dead_bits;     /* one bit a code, unless the lock is huge or has no dead ends */
} lock_puzzle;

/* digits ^ wheels, or 0 if that is over 2^63, the most that a lock may have. */
uint64_t bfs_lock_code_count(unsigned wheels, unsigned digits);

/* False if memory runs out. The lock must not be copied afterwards. */
bool bfs_lock_init(lock_puzzle *lock, unsigned wheels, unsigned digits,
                   const lock_dead_ends *dead_ends);
void bfs_lock_release(lock_puzzle *lock);

bool bfs_lock_is_dead(const lock_puzzle *lock, uint64_t code);

/* The two halves of that test: dead by the share, and the number of listed codes below this one. */
bool bfs_lock_is_drawn_dead(const lock_puzzle *lock, uint64_t code);
size_t bfs_lock_listed_below(const lock_puzzle *lock, uint64_t code);

/* code / place[wheel]. Multiplying by the inverse is exact below 2^31, and far cheaper. */
static inline uint64_t bfs_lock_quotient(const lock_puzzle *lock, uint64_t code, unsigned wheel) {
    __extension__ typedef unsigned __int128 wide;
    if (code >> 31 != 0 || lock->place[wheel] >> 31 != 0) {
        return code / lock->place[wheel];
    }
    return (uint64_t)((wide)(2 * code) * lock->inverse[wheel] >> 64);
}

static inline unsigned bfs_lock_digit(const lock_puzzle *lock, uint64_t code, unsigned wheel) {
    const uint64_t left_part = wheel > 0 ? bfs_lock_quotient(lock, code, wheel - 1) : 0;
    return (unsigned)(bfs_lock_quotient(lock, code, wheel) - left_part * lock->digits);
}

void bfs_lock_offer_bitmap(lock_puzzle *lock);

#endif
