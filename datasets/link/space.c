/* A move is one straight segment. It runs through empty cells and stops on any of them, or on one
 * of the two tiles to be joined, so it can always be taken back. */
#include "link/link.h"

#include <stdlib.h>
#include <string.h>

enum {
    USUAL_TURNS = 2
};

BFS_INLINE size_t children_of(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    const link_space *link = (const link_space *)space;
    const uint8_t *cells = link->grid.map->cells;
    const bfs_word origin = *parent;
    size_t count = 0;
#pragma GCC unroll 4
    for (size_t direction = 0; direction < GRID_DIRECTIONS; direction++) {
        const bfs_word step = link->grid.steps[direction];
        bfs_word cell = origin + step;
        for (; cells[cell] == GRID_FLOOR; cell += step) {
            children[count++] = cell;
        }
        if (cell == link->ends[0] || cell == link->ends[1]) {
            children[count++] = cell;
        }
    }
    return count;
}

static size_t expand(const bfs_space *space, const bfs_word *parents, size_t count,
                     const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, children_of);
}

/* "R3": three cells to the right. */
static int move_name(const bfs_space *space, const bfs_word *parent, const bfs_word *child,
                     char *text, size_t capacity) {
    const grid_map *map = ((const grid_space *)space)->map;
    const long down = bfs_grid_row(map, *child) - bfs_grid_row(map, *parent);
    const long right = bfs_grid_column(map, *child) - bfs_grid_column(map, *parent);
    const int direction = (down != 0 ? GRID_UP : GRID_LEFT) + (down + right > 0);
    return snprintf(text, capacity, "%c%ld", GRID_DIRECTION_NAMES[direction], labs(down + right));
}

static void open_ring(grid_map *map) {
    uint8_t *row = map->cells + bfs_grid_cell(map, 0, 0) - map->stride - 1;
    memset(row, GRID_FLOOR, map->columns + 2);
    for (size_t passed = 0; passed < map->rows; passed++) {
        row += map->stride;
        row[0] = GRID_FLOOR;
        row[map->columns + 1] = GRID_FLOOR;
    }
    memset(row + map->stride, GRID_FLOOR, map->columns + 2);
}

link_space bfs_link_space(grid_map *map, const grid_settings *settings) {
    const grid_setting *turns = &settings->of[GRID_MAX_TURNS];
    const size_t margin = settings->of[GRID_OUTSIDE].value[0];
    if (margin > 0) {
        open_ring(map);
    }
    link_space link = {.grid = bfs_grid_space(map),
                       .margin = margin,
                       .most_turns = turns->is_given ? turns->value[0] : USUAL_TURNS,
                       .settings = *settings};
    bfs_space *space = &link.grid.space;
    const size_t in_sight = map->rows + map->columns + 4 * margin - 2;
    space->max_degree = in_sight > 0 ? in_sight : 1;
    space->state_bound += 2; /* the ends */
    space->expand = expand;
    space->move_name = move_name;
    space->undirected = true;
    return link;
}
