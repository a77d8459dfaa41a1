/* A puzzle as a file that reads back, and as a picture. The caller checks the stream for errors. */
#include "sliding/puzzle.h"

#include <string.h>

enum {
    WIDEST_UNLABELLED = 6 /* a wider row could be taken for a whole board */
};

static int tile_width(sliding_shape shape) {
    return sliding_cells(shape) > 10 ? 2 : 1;
}

static void print_row(const sliding_layout *layout, unsigned row, const char *blank, FILE *out) {
    const sliding_shape shape = layout->shape;
    for (unsigned column = 0; column < shape.columns; column++) {
        const unsigned tile = layout->tiles[row * shape.columns + column];
        const int width = tile_width(shape) + (column > 0 ? 1 : 0);
        if (tile == 0) {
            fprintf(out, "%*s", width, blank);
        } else {
            fprintf(out, "%*u", width, tile);
        }
    }
}

static void write_layout(const sliding_layout *layout, FILE *out) {
    for (unsigned row = 0; row < layout->shape.rows; row++) {
        print_row(layout, row, "0", out);
        fputc('\n', out);
    }
}

void bfs_sliding_write(const bfs_instance *instance, FILE *out) {
    const sliding_puzzle *puzzle = instance->context;
    const sliding_shape shape = puzzle->start.shape;
    if (shape.rows == 1 || shape.columns > WIDEST_UNLABELLED) {
        fprintf(out, "size = %ux%u\n", shape.rows, shape.columns);
    }
    write_layout(&puzzle->start, out);
    const sliding_layout usual = bfs_sliding_ordered(shape, false);
    if (memcmp(puzzle->goal.tiles, usual.tiles, sliding_cells(shape)) != 0) {
        fputs("goal =\n", out);
        write_layout(&puzzle->goal, out);
    }
}

void bfs_sliding_draw(const bfs_instance *instance, const bfs_result *result, FILE *out) {
    (void)result;
    const sliding_puzzle *puzzle = instance->context;
    const unsigned rows = puzzle->start.shape.rows;
    for (unsigned row = 0; row < rows; row++) {
        fputs("  ", out);
        print_row(&puzzle->start, row, "_", out);
        if (instance->query.mode == BFS_SOLVE) {
            fputs(row == (rows - 1) / 2 ? "   ->   " : "        ", out);
            print_row(&puzzle->goal, row, "_", out);
        }
        fputc('\n', out);
    }
}
