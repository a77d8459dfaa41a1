/* Names of states and moves, and pictures. The caller checks the stream for errors. */
#include "blocks/board.h"

#include <inttypes.h>
#include <string.h>

enum {
    PAGE_WIDTH = 80,
    MOST_MOVES_DRAWN = 150,
    MOST_FRAMES_A_STRIP = PAGE_WIDTH / 3
};

typedef struct slide {
    uint64_t from; /* the cells of the piece */
    uint64_t to;
    char route[BLOCKS_MAX_CELLS];
} slide;

blocks_layout bfs_blocks_unpack(const blocks_board *board, const bfs_word *state) {
    blocks_layout layout = board->puzzle->layout;
    bfs_blocks_paint(&layout, ~bfs_blocks_cells_of(&layout, BLOCKS_WALL), BLOCKS_EMPTY);
    for (const blocks_kind *kind = board->kinds; kind < board->kinds + board->kind_count; kind++) {
        const char *letter = kind->letters;
        for (uint64_t rest = blocks_corners(kind, state[kind->word]); rest != 0; rest &= rest - 1) {
            bfs_blocks_paint(&layout, kind->shape << blocks_first(rest), *letter++);
        }
    }
    return layout;
}

static char direction(const blocks_board *board, unsigned from, unsigned to) {
    if (to < from) {
        return from - to == board->columns ? 'U' : 'L';
    }
    return to - from == board->columns ? 'D' : 'R';
}

/* A shortest route: the rings around its end are followed inwards. */
static void find_route(const blocks_board *board, uint64_t fits, unsigned from, unsigned to,
                       char *route) {
    uint64_t rings[BLOCKS_MAX_CELLS] = {blocks_bit(to)};
    size_t length = 0;
    while ((rings[length] & blocks_bit(from)) == 0 && length + 1 < BLOCKS_MAX_CELLS) {
        rings[length + 1] = rings[length] | (blocks_neighbours(board, rings[length]) & fits);
        length++;
    }
    while (length-- > 0) {
        const unsigned next =
            blocks_first(blocks_neighbours(board, blocks_bit(from)) & rings[length]);
        *route++ = direction(board, from, next);
        from = next;
    }
}

static slide slide_between(const blocks_board *board, const bfs_word *parent,
                           const bfs_word *child) {
    uint64_t taken = 0;
    const blocks_kind *moved = board->kinds;
    for (const blocks_kind *kind = board->kinds; kind < board->kinds + board->kind_count; kind++) {
        taken |= blocks_corners(kind, parent[kind->word]) * kind->shape;
        moved = blocks_field(kind, parent[kind->word] ^ child[kind->word]) != 0 ? kind : moved;
    }
    const uint64_t before = blocks_corners(moved, parent[moved->word]);
    const uint64_t after = blocks_corners(moved, child[moved->word]);
    const unsigned from = blocks_first(before & ~after);
    const unsigned to = blocks_first(after & ~before);
    slide move = {.from = moved->shape << from, .to = moved->shape << to};
    find_route(board, blocks_fits(moved, taken ^ move.from), from, to, move.route);
    return move;
}

int bfs_blocks_move_name(const bfs_space *space, const bfs_word *parent, const bfs_word *child,
                         char *text, size_t capacity) {
    const blocks_board *board = (const blocks_board *)space;
    const slide move = slide_between(board, parent, child);
    const unsigned cell = blocks_first(move.from);
    return snprintf(text, capacity, "%u,%u:%s", cell / board->columns, cell % board->columns,
                    move.route);
}

int bfs_blocks_state_name(const bfs_space *space, const bfs_word *state, char *text,
                          size_t capacity) {
    const blocks_board *board = (const blocks_board *)space;
    const blocks_layout layout = bfs_blocks_unpack(board, state);
    char name[2 * BLOCKS_MAX_CELLS];
    int length = 0;
    for (unsigned cell = 0; cell < layout.rows * layout.columns; cell++) {
        if (cell > 0 && cell % layout.columns == 0) {
            name[length++] = '/';
        }
        name[length++] = layout.cells[cell];
    }
    return snprintf(text, capacity, "%.*s", length, name);
}

/* Makes a move of the path on the user's own letters, and returns the one that moved. */
static char follow(const blocks_board *board, const bfs_word *path, uint64_t step,
                   blocks_layout *layout, slide *move) {
    const size_t words = board->space.state_words;
    *move = slide_between(board, path + step * words, path + (step + 1) * words);
    const char letter = layout->cells[blocks_first(move->from)];
    bfs_blocks_paint(layout, move->from, BLOCKS_EMPTY);
    bfs_blocks_paint(layout, move->to, letter);
    return letter;
}

static void draw_strip(const blocks_layout *frames, size_t count, FILE *out) {
    for (size_t row = 0; row < frames->rows; row++) {
        for (const blocks_layout *frame = frames; frame < frames + count; frame++) {
            fprintf(out, "  %.*s", (int)frame->columns, frame->cells + row * frame->columns);
        }
        fputc('\n', out);
    }
}

static void draw_moves(const blocks_board *board, const bfs_result *result, FILE *out) {
    blocks_layout layout = board->puzzle->layout;
    size_t column = PAGE_WIDTH;
    for (uint64_t step = 0; step < result->distance; step++) {
        slide move;
        const char letter = follow(board, result->path, step, &layout, &move);
        const size_t width = strlen(" A:") + strlen(move.route);
        if (column + width > PAGE_WIDTH) {
            fputs("\n ", out);
            column = 1;
        }
        fprintf(out, " %c:%s", letter, move.route);
        column += width;
    }
    fputc('\n', out);
}

/* The board after each move, or only after the last of a long solution. */
static void draw_frames(const blocks_board *board, const bfs_result *result, FILE *out) {
    blocks_layout layout = board->puzzle->layout;
    blocks_layout frames[MOST_FRAMES_A_STRIP];
    size_t count = 0;
    for (uint64_t step = 1; step <= result->distance; step++) {
        slide move;
        follow(board, result->path, step - 1, &layout, &move);
        const bool is_last = step == result->distance;
        if (is_last || result->distance <= MOST_MOVES_DRAWN) {
            frames[count++] = layout;
        }
        if (is_last || count == PAGE_WIDTH / (board->columns + 2)) {
            fputs("\n  after move ", out);
            if (count > 1) {
                fprintf(out, "%" PRIu64 " to move ", step - count + 1);
            }
            fprintf(out, "%" PRIu64 "\n", step);
            draw_strip(frames, count, out);
            count = 0;
        }
    }
}

void bfs_blocks_draw(const bfs_instance *instance, const bfs_result *result, FILE *out) {
    const blocks_board *board = (const blocks_board *)instance->space;
    const blocks_puzzle *puzzle = board->puzzle;
    draw_strip(&puzzle->layout, 1, out);
    fputs("\n  ", out);
    if (instance->query.mode == BFS_SOLVE) {
        fprintf(out, "%c must reach %u,%u; ", puzzle->goal_letter,
                puzzle->goal_corner / board->columns, puzzle->goal_corner % board->columns);
    }
    fprintf(out, "a move slides one piece %s\n",
            puzzle->counts_runs ? "any distance" : "by one cell");
    if (result->path != NULL && result->distance > 0) {
        draw_moves(board, result, out);
        draw_frames(board, result, out);
    }
}
