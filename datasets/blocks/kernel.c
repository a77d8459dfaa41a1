/* The moves. A piece is lifted off the board, shifts find every corner where it fits, and its own
 * corner spreads into those: once for a step, and until nothing is new for a run. A piece that is
 * bound to a lane has no places outside it, so it needs no rule of its own.
 */
#include "blocks/board.h"

#include "parts/state.h"

typedef struct variant {
    bool is_one_word;
    bool counts_runs;
} variant;

BFS_INLINE uint64_t destinations(const blocks_board *board, uint64_t from, uint64_t fits,
                                 bool counts_runs) {
    uint64_t unvisited = fits ^ from;
    uint64_t fresh = blocks_neighbours(board, from) & unvisited;
    uint64_t reached = fresh;
    while (counts_runs && fresh != 0) {
        unvisited ^= fresh;
        fresh = blocks_neighbours(board, fresh) & unvisited;
        reached |= fresh;
    }
    return reached;
}

typedef struct mover {
    const blocks_kind *kind;
    unsigned corner;
    uint64_t fits;
} mover;

/* Most pieces are stuck, and no branch predictor knows which, so they are sifted out without a
 * branch. */
BFS_INLINE size_t find_movers(const blocks_board *board, const bfs_word *parent, bool is_one_word,
                              mover *movers) {
    size_t count = 0;
    uint64_t taken = 0;
    for (const blocks_kind *kind = board->kinds; kind < board->kinds + board->kind_count; kind++) {
        uint64_t corners = blocks_corners(kind, parent[is_one_word ? 0 : kind->word]);
        taken |= corners * kind->shape; /* pieces do not overlap, so nothing carries */
        for (unsigned piece = 0; piece < kind->count; piece++, corners &= corners - 1) {
            movers[count].kind = kind;
            movers[count++].corner = blocks_first(corners);
        }
    }
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        const blocks_kind *kind = movers[index].kind;
        const unsigned corner = movers[index].corner;
        const uint64_t fits = blocks_fits(kind, taken ^ (kind->shape << corner));
        movers[kept] = (mover){kind, corner, fits};
        kept += (blocks_neighbours(board, blocks_bit(corner)) & fits) != 0;
    }
    return kept;
}

BFS_INLINE size_t children_of(const bfs_space *space, const bfs_word *parent, bfs_word *children,
                              variant form) {
    const blocks_board *board = (const blocks_board *)space;
    const size_t words = form.is_one_word ? 1 : space->state_words;
    mover movers[BLOCKS_MAX_CELLS];
    const size_t mover_count = find_movers(board, parent, form.is_one_word, movers);
    size_t count = 0;
    for (const mover *piece = movers; piece < movers + mover_count; piece++) {
        const blocks_kind *kind = piece->kind;
        const size_t word = form.is_one_word ? 0 : kind->word;
        const bfs_word lifted = parent[word] ^ kind->codes[piece->corner];
        uint64_t rest =
            destinations(board, blocks_bit(piece->corner), piece->fits, form.counts_runs);
        for (; rest != 0; rest &= rest - 1) {
            bfs_word *child = children + count++ * words;
            bfs_state_copy(child, parent, words);
            child[word] = lifted | kind->codes[blocks_first(rest)];
        }
    }
    return count;
}

BFS_INLINE size_t steps_of(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    return children_of(space, parent, children, (variant){true, false});
}

BFS_INLINE size_t runs_of(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    return children_of(space, parent, children, (variant){true, true});
}

BFS_INLINE size_t wide_children_of(const bfs_space *space, const bfs_word *parent,
                                   bfs_word *children) {
    const bool counts_runs = ((const blocks_board *)space)->puzzle->counts_runs;
    return children_of(space, parent, children, (variant){false, counts_runs});
}

static size_t expand_steps(const bfs_space *space, const bfs_word *parents, size_t count,
                           const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, steps_of);
}

static size_t expand_runs(const bfs_space *space, const bfs_word *parents, size_t count,
                          const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, runs_of);
}

static size_t expand_wide(const bfs_space *space, const bfs_word *parents, size_t count,
                          const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, wide_children_of);
}

bfs_expand_function *bfs_blocks_kernel(const blocks_board *board) {
    if (board->space.state_words > 1) {
        return expand_wide;
    }
    return board->puzzle->counts_runs ? expand_runs : expand_steps;
}
