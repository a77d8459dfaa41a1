/* The maze's options, and the way from them to its cases. */
#include "maze/maze.h"

#include "grid/generator.h"

#include <string.h>

static const bfs_option options[] = {
    {"from", "R,C", "the start, counted from 0 (default: every S, or the top left of a 0/1 grid)"},
    {"to", "R,C", "the goal (default: any G or E, or the bottom right of a 0/1 grid)"},
    {"moves", "4|8", "straight steps only, or diagonal ones too"},
    {"cut-corners", NULL, "a diagonal step does not need the two cells beside it to be free"},
    {"scen", "FILE", "MovingAI scenarios for the map, each line a case"},
    GRID_HEADER_OPTION,
    GRID_SIZE_OPTION,
    {"layout", "obstacles|perfect|rooms", "the kind of maze to generate"},
    {"density", "F", "among obstacles, each cell is a wall with this chance (default 0.25)"},
    {"room-size", "N", "the side of a room (default 7)"},
    GRID_DEPTH_OPTION,
    {NULL, NULL, NULL}};

static const grid_form form = {"01.#SGE", ".#.#SGG",
                               "0 or . (free), 1 or # (wall), S (start), or G or E (goal)"};

static bool is_data(bfs_span line) {
    return bfs_grid_is_data(line) || bfs_maze_is_map_banner(line);
}

/* Rows of 0 and 1 run from corner to corner, unless they mark an end. */
static bool is_numbers(bfs_span rows, const grid_map *map) {
    const bool has_art =
        memchr(rows.start, '#', rows.length) != NULL ||
        (!memchr(rows.start, '0', rows.length) && !memchr(rows.start, '1', rows.length));
    return !has_art && memchr(map->cells, MAZE_START, map->cell_count) == NULL &&
           memchr(map->cells, MAZE_GOAL, map->cell_count) == NULL;
}

static bool read_file(bfs_loader *loader, grid_walk *walk) {
    static const bfs_text_format format = {.alphabet = "0123456789.#SGE'\xe3\x80\x82",
                                           .is_data = is_data,
                                           .comment_marks = GRID_COMMENT_MARKS};
    grid_reader reader;
    if (!bfs_grid_refuse_with_file(loader, "size layout density room-size") ||
        !bfs_grid_open(loader, &format, &form, &walk->settings, &reader)) {
        return false;
    }
    if (bfs_maze_is_map_banner(reader.text.line)) {
        return bfs_maze_read_map(&reader, &walk->map) && bfs_grid_expect_end(&reader);
    }
    bfs_span rows = reader.text.unread;
    if (!reader.has_header) {
        rows = (bfs_span){reader.text.line.start,
                          (size_t)(rows.start + rows.length - reader.text.line.start)};
    }
    if (!bfs_grid_read(&reader, &form, &walk->map) || !bfs_grid_expect_end(&reader)) {
        return false;
    }
    walk->is_numbers = is_numbers(rows, &walk->map);
    return true;
}

static bool load(bfs_loader *loader) {
    grid_walk walk = {.start_symbol = MAZE_START, .goal_symbol = MAZE_GOAL};
    maze_space maze;
    const bool has_scenarios = bfs_is_given(loader, "scen");
    if (has_scenarios && !bfs_has_file(loader)) {
        return bfs_refuse(loader, "--scen needs the map too; name its file");
    }
    if (!bfs_at_most_one(loader, "to depth scen") || !bfs_at_most_one(loader, "from scen") ||
        !bfs_grid_settings_from_options(loader, options, &walk.settings) ||
        !(bfs_has_file(loader) ? read_file(loader, &walk) : bfs_maze_generate(loader, &walk)) ||
        !bfs_maze_build(loader, &walk, &maze)) {
        return false;
    }
    return has_scenarios ? bfs_maze_offer_scenarios(loader, &maze, &walk)
                         : bfs_grid_offer_walk(loader, &maze.grid, &walk);
}

static const char *const examples[] = {"solve maze --size 15x41 --layout perfect --seed 1 --path",
                                       "explore maze --size 1024 --density 0.25 --moves 8",
                                       "generate maze --size 16 --layout rooms --seed 1", NULL};

static const char *const samples[] = {"size=20x30",
                                      "size=1",
                                      "size=1x9 density=0",
                                      "size=9x2 density=0.1",
                                      "size=12 density=0.5",
                                      "size=14x9 moves=8",
                                      "size=12 density=0.5 moves=8 cut-corners",
                                      "size=12x14 layout=perfect depth=17",
                                      "size=13x12 layout=rooms room-size=3",
                                      "size=6 density=0.5 from=2,3 to=4,1",
                                      NULL};

const bfs_domain bfs_domain_maze = {.size = sizeof(bfs_domain),
                                    .name = "maze",
                                    .summary = "a grid of walls: walk from the start to the goal",
                                    .options = options,
                                    .examples = examples,
                                    .samples = samples,
                                    .load = load};
