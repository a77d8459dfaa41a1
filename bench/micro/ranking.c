/* part/rank/VARIANT: sliding-puzzle states to ranks and back, through the space as engines do it.
 * An item is one state. Each direction is checked by the other. */
#include "micro/groups.h"

#include "bfsbench/random.h"
#include "micro/shim.h"
#include "sliding/board.h"

#include <string.h>

enum {
    BATCH = 4096
};

typedef struct rank_variant {
    const char *name;
    unsigned rows;
    unsigned columns;
    bool unranks;
} rank_variant;

static const rank_variant variants[] = {
    {"rank-3x3", 3, 3, false},
    {"unrank-3x3", 3, 3, true},
    {"rank-4x4", 4, 4, false},
    {"unrank-4x4", 4, 4, true},
};

static uint64_t convert(micro_timer *timer, const rank_variant *variant, const bfs_space *space,
                        bfs_error *error) {
    uint64_t ranks[BATCH];
    uint64_t ranks_again[BATCH];
    bfs_word states[BATCH];
    bfs_random random = {1};
    for (size_t i = 0; i < BATCH; i++) {
        ranks[i] = bfs_random_below(&random, space->rank_count);
    }
    space->unrank(space, ranks, BATCH, states);
    while (micro_keep_running(timer)) {
        if (variant->unranks) {
            space->unrank(space, ranks, BATCH, states);
        } else {
            space->rank(space, states, BATCH, ranks_again);
        }
    }
    space->rank(space, states, BATCH, ranks_again);
    if (memcmp(ranks, ranks_again, sizeof ranks) != 0) {
        return bfs_fail(error, BFS_FAULT_OTHER, "rank does not undo unrank");
    }
    return BATCH;
}

static uint64_t measure(micro_timer *timer, const void *argument, bfs_error *error) {
    const rank_variant *variant = argument;
    uint8_t tiles[SLIDING_MAX_CELLS];
    for (size_t cell = 0; cell < SLIDING_MAX_CELLS; cell++) {
        tiles[cell] = (uint8_t)cell;
    }
    sliding_board board;
    bfs_sliding_init(&board, variant->rows, variant->columns, tiles);
    return convert(timer, variant, &board.space, error);
}

void micro_register_ranking(void) {
    for (size_t i = 0; i < sizeof variants / sizeof variants[0]; i++) {
        micro_register("part", "rank", variants[i].name, measure, &variants[i]);
    }
}
