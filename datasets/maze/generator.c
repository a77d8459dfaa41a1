/* Random obstacles, perfect mazes and rooms. Stored seeds depend on the order of the draws. */
#include "maze/maze.h"

#include "grid/generator.h"

/* As the choices of --layout. */
enum {
    OBSTACLES,
    PERFECT,
    ROOMS
};

enum {
    UNVISITED = '?'
};

/* A random direction to an unvisited junction, or GRID_DIRECTIONS. */
static size_t choose_onward(const grid_space *grid, bfs_word cell, bfs_random *random) {
    size_t onward[GRID_DIRECTIONS];
    size_t count = 0;
    for (size_t direction = 0; direction < GRID_DIRECTIONS; direction++) {
        onward[count] = direction;
        count += grid->map->cells[cell + 2 * grid->steps[direction]] == UNVISITED;
    }
    return count > 0 ? onward[bfs_random_below(random, count)] : GRID_DIRECTIONS;
}

/* Depth first. A junction on the current branch holds the direction in which it was entered, which
 * spares a stack. */
static void carve_passages(grid_map *map, bfs_random *random) {
    const grid_space grid = bfs_grid_space(map);
    bfs_word cell = bfs_grid_cell(map, 0, 0);
    map->cells[cell] = GRID_DIRECTIONS;
    for (;;) {
        const size_t onward = choose_onward(&grid, cell, random);
        if (onward < GRID_DIRECTIONS) {
            map->cells[cell + grid.steps[onward]] = GRID_FLOOR;
            cell += 2 * grid.steps[onward];
            map->cells[cell] = (uint8_t)onward;
            continue;
        }
        const size_t entered = map->cells[cell];
        map->cells[cell] = GRID_FLOOR;
        if (entered == GRID_DIRECTIONS) {
            return;
        }
        cell -= 2 * grid.steps[entered];
    }
}

/* Junctions have an even row and column. A stub joins the last corner if it is none. */
static void make_perfect(grid_map *map, bfs_random *random) {
    bfs_grid_fill(map, 0, 0, map->rows, map->columns, GRID_WALL);
    for (size_t row = 0; row < map->rows; row += 2) {
        for (size_t column = 0; column < map->columns; column += 2) {
            map->cells[bfs_grid_cell(map, row, column)] = UNVISITED;
        }
    }
    carve_passages(map, random);
    bfs_grid_fill(map, map->rows - 1, (map->columns - 1) / 2 * 2, 1, 2, GRID_FLOOR);
}

/* The room that begins at `first` is `side` long, but the last one takes what a wall would leave
 * no room behind. */
static size_t room_length(size_t first, size_t side, size_t total) {
    return first + side + 1 < total ? side : total - first;
}

/* Each room gets the wall below it and the one to its right, with a door in each. */
static void make_rooms(grid_map *map, bfs_random *random, size_t side) {
    size_t height = 0;
    size_t width = 0;
    for (size_t top = 0; top < map->rows; top += height + 1) {
        height = room_length(top, side, map->rows);
        for (size_t left = 0; left < map->columns; left += width + 1) {
            width = room_length(left, side, map->columns);
            bfs_grid_fill(map, top + height, left, 1, width + 1, GRID_WALL);
            bfs_grid_fill(map, top, left + width, height, 1, GRID_WALL);
            bfs_grid_fill(map, top + height, left + bfs_random_below(random, width), 1, 1,
                          GRID_FLOOR);
            bfs_grid_fill(map, top + bfs_random_below(random, height), left + width, 1, 1,
                          GRID_FLOOR);
        }
    }
}

static bool check_layout(bfs_loader *loader, int layout) {
    if (layout != OBSTACLES && bfs_is_given(loader, "density")) {
        return bfs_refuse(loader, "--density is for --layout obstacles; leave one out");
    }
    return layout == ROOMS || !bfs_is_given(loader, "room-size") ||
           bfs_refuse(loader, "--room-size needs --layout rooms");
}

bool bfs_maze_generate(bfs_loader *loader, grid_walk *walk) {
    const int layout = bfs_get_choice(loader, "layout");
    double density = 0.25;
    uint64_t room_side = 7;
    bfs_random random;
    if (!check_layout(loader, layout) || !bfs_get_real(loader, "density", 0, 1, &density) ||
        !bfs_get_integer(loader, "room-size", 1, GRID_MAX_SIDE, &room_side) ||
        !bfs_grid_begin(loader, 1, false, &walk->map, &random)) {
        return false;
    }
    if (layout == PERFECT) {
        make_perfect(&walk->map, &random);
    } else if (layout == ROOMS) {
        make_rooms(&walk->map, &random, room_side);
    } else {
        bfs_grid_scatter(&walk->map, &random, density, GRID_WALL);
        bfs_grid_clear_corners(&walk->map);
    }
    walk->is_numbers = true;
    return bfs_may_work(loader);
}
