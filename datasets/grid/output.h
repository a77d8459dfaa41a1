/* A grid as a file and as a picture. The caller checks the stream for errors. */
#ifndef GRID_OUTPUT_H
#define GRID_OUTPUT_H

#include "grid/grid.h"

enum {
    GRID_PICTURE_ROWS = 64,
    GRID_PICTURE_COLUMNS = 96,
    GRID_PATH = '*'
};

/* Begin one, mark cells on it, and print it. A grid that does not fit is scaled down. */
typedef struct grid_picture {
    const grid_map *map;
    size_t margin; /* how much of the border is shown */
    size_t rows;
    size_t columns;
    size_t rows_per_mark;
    size_t columns_per_mark;
    char marks[GRID_PICTURE_ROWS][GRID_PICTURE_COLUMNS]; /* NUL where the grid shows through */
} grid_picture;

grid_picture bfs_grid_picture(const grid_map *map, size_t margin);

/* A later mark covers an earlier one. */
void bfs_grid_mark(grid_picture *picture, bfs_word cell, char symbol);
void bfs_grid_print(const grid_picture *picture, FILE *out);

/* The header and the rows, each cell as its symbol. */
void bfs_grid_write_symbols(const grid_map *map, FILE *out);

/* The same with each cell as its tile number, or without tiles as 1 for a wall and else 0. */
void bfs_grid_write_numbers(const grid_map *map, FILE *out);

#endif
