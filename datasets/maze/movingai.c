/* Maps and scenarios of the Moving AI Lab: https://movingai.com/benchmarks/formats.html */
#include "maze/maze.h"

#include <inttypes.h>

/* The last fields of a scenario. Before them stand a bucket and the map's name, which may hold
 * spaces. */
enum {
    WIDTH,
    HEIGHT,
    START_X,
    START_Y,
    GOAL_X,
    GOAL_Y,
    LENGTH,
    FIELD_COUNT
};

static const grid_form map_form = {".GS@OTW", "...####", "one of . G S, or of @ O T W that block"};

static bool begins_with_word(bfs_span line, const char *wanted, bfs_span *next) {
    bfs_span word;
    const bool is_wanted = bfs_next_token(&line, &word) && bfs_span_is(word, wanted);
    bfs_next_token(&line, next);
    return is_wanted;
}

bool bfs_maze_is_map_banner(bfs_span line) {
    bfs_span type;
    return begins_with_word(line, "type", &type) && bfs_span_is(type, "octile");
}

bool bfs_maze_read_map(grid_reader *reader, grid_map *map) {
    uint64_t size[2] = {0, 0};
    bfs_span value;
    reader->header_line = reader->text.line_number + 1;
    for (bfs_grid_advance(reader); !reader->is_at_end; bfs_grid_advance(reader)) {
        const bfs_span line = reader->text.line;
        const bool is_height = begins_with_word(line, "height", &value);
        if (begins_with_word(line, "map", &value) && size[0] > 0 && size[1] > 0) {
            bfs_grid_advance(reader);
            return bfs_grid_read_rows(reader, &map_form, size, map);
        }
        if (!(is_height || begins_with_word(line, "width", &value)) ||
            !bfs_span_to_integer(value, &size[is_height ? 0 : 1])) {
            break;
        }
    }
    return bfs_refuse_at(reader->text.loader, reader->text.line_number,
                         "a map's header is incomplete; after `type octile` come the lines "
                         "`height N`, `width N` and `map`");
}

static size_t count_words(bfs_span line) {
    bfs_span word;
    size_t count = 0;
    while (bfs_next_token(&line, &word)) {
        count++;
    }
    return count;
}

static bool is_version(bfs_span line) {
    bfs_span number;
    return begins_with_word(line, "version", &number);
}

/* A long path to the map makes a scenario look like a title; its bucket gives it away. */
static bool is_scenario_data(bfs_span line) {
    bfs_span bucket;
    uint64_t number = 0;
    return is_version(line) ||
           (bfs_next_token(&line, &bucket) && bfs_span_to_integer(bucket, &number));
}

static bool parse_scenario(bfs_span line, uint64_t fields[FIELD_COUNT]) {
    size_t count = count_words(line);
    bfs_span word;
    double length = 0;
    if (count < FIELD_COUNT + 2) {
        return false;
    }
    for (; count > FIELD_COUNT; count--) {
        bfs_next_token(&line, &word);
    }
    for (size_t field = WIDTH; field < LENGTH; field++) {
        if (!bfs_next_token(&line, &word) || !bfs_span_to_integer(word, &fields[field])) {
            return false;
        }
    }
    return bfs_next_token(&line, &word) && bfs_span_to_real(word, &length);
}

static bool read_scenario(const bfs_text *text, grid_walk *walk) {
    const uint64_t line = text->line_number;
    uint64_t fields[FIELD_COUNT];
    if (!parse_scenario(text->line, fields)) {
        return bfs_refuse_at(text->loader, line,
                             "'%s' is no scenario; it takes a bucket, the map's name, width and "
                             "height, x and y of the start and of the goal, and a length",
                             bfs_excerpt_of(text->line).text);
    }
    if (fields[WIDTH] != walk->map.columns || fields[HEIGHT] != walk->map.rows) {
        return bfs_refuse_at(text->loader, line,
                             "this scenario is for a map %" PRIu64 " wide and %" PRIu64
                             " high, but the map is %zu wide and %zu high; name its own map",
                             fields[WIDTH], fields[HEIGHT], walk->map.columns, walk->map.rows);
    }
    walk->settings.of[GRID_FROM] = (grid_setting){true, {fields[START_Y], fields[START_X]}, line};
    walk->settings.of[GRID_TO] = (grid_setting){true, {fields[GOAL_Y], fields[GOAL_X]}, line};
    return true;
}

bool bfs_maze_offer_scenarios(bfs_loader *loader, const maze_space *maze, grid_walk *walk) {
    static const bfs_text_format format = {.alphabet = "0123456789.",
                                           .is_data = is_scenario_data,
                                           .comment_marks = BFS_USUAL_COMMENT_MARKS};
    bfs_text text;
    if (!bfs_text_open_option(loader, "scen", &format, &text)) {
        return false;
    }
    while (bfs_text_next_line(&text)) {
        if (!is_version(text.line) &&
            !(read_scenario(&text, walk) && bfs_grid_offer_walk(loader, &maze->grid, walk))) {
            return false;
        }
    }
    return true;
}
