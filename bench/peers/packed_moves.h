/* Moves on packed states, for the peers that use them. */
#ifndef PEERS_PACKED_MOVES_H
#define PEERS_PACKED_MOVES_H

#include "peers/peer.h"

/* The lowest cell that holds zero: subtracting one borrows there first. */
static inline unsigned packed_blank(uint64_t board) {
    const uint64_t ones = UINT64_C(0x1111111111111111);
    return (unsigned)__builtin_ctzll((board - ones) & ~board & (ones << 3)) / 4;
}

static inline uint64_t packed_slide(uint64_t board, unsigned blank, unsigned cell) {
    const uint64_t tile = (board >> (4 * cell)) & 15;
    return board ^ (tile << (4 * cell)) ^ (tile << (4 * blank));
}

/* `digit` is what the wheel shows, and `place` what one step of it adds. No branch is taken. */
static inline uint32_t packed_turn_up(uint32_t code, uint32_t digit, uint32_t place) {
    return code + place - place * PEER_LOCK_DIGITS * (uint32_t)(digit == PEER_LOCK_DIGITS - 1);
}

static inline uint32_t packed_turn_down(uint32_t code, uint32_t digit, uint32_t place) {
    return code - place + place * PEER_LOCK_DIGITS * (uint32_t)(digit == 0);
}

#endif
