/* Painting a search on its map, and storing that as runs of equal cells. */
#include "record/picture.h"

#include <stdlib.h>
#include <string.h>

bool picture_is_possible(const bfs_instance *instance) {
    const bfs_chart *chart = instance->chart;
    return chart != NULL && chart->rows * chart->columns <= PICTURE_MOST_CELLS;
}

static bool paint(picture *painted, const bfs_word *states, size_t count, char colour) {
    const bfs_instance *instance = painted->instance;
    for (size_t index = 0; index < count; index++) {
        const bfs_word *state = states + index * instance->space->state_words;
        painted->cells[instance->chart->cell_of(instance, state)] = colour;
    }
    return true;
}

static bool paint_forward(void *context, const bfs_word *states, size_t count, uint64_t depth) {
    (void)depth;
    return paint(context, states, count, PICTURE_FORWARD);
}

static bool paint_backward(void *context, const bfs_word *states, size_t count, uint64_t depth) {
    (void)depth;
    return paint(context, states, count, PICTURE_BACKWARD);
}

bool picture_begin(picture *painted, const bfs_instance *instance, bfs_query *query) {
    const bfs_chart *chart = instance->chart;
    *painted = (picture){instance, chart->rows, chart->columns,
                         calloc(chart->rows * chart->columns + 1, 1)};
    if (painted->cells == NULL) {
        return false;
    }
    for (uint64_t cell = 0; cell < chart->rows * chart->columns; cell++) {
        const bool is_wall = chart->is_wall(instance, cell / chart->columns, cell % chart->columns);
        painted->cells[cell] = is_wall ? PICTURE_WALL : PICTURE_UNVISITED;
    }
    query->visit = paint_forward;
    query->visit_backward = paint_backward;
    query->visit_context = painted;
    return true;
}

/* In place: a run is never longer written than it was, since a single cell gets no number. */
static void encode(char *cells) {
    char *end = cells;
    while (*cells != '\0') {
        const char colour[] = {*cells, '\0'};
        const size_t length = strspn(cells, colour);
        if (length > 1) {
            end += snprintf(end, length, "%zu", length);
        }
        *end++ = colour[0];
        cells += length;
    }
    *end = '\0';
}

void picture_finish(picture *painted, const bfs_result *result, run_record *record) {
    if (result->path != NULL) {
        const size_t words = painted->instance->space->state_words;
        paint(painted, result->path, result->distance, PICTURE_PATH);
        paint(painted, result->path + result->distance * words, 1, PICTURE_GOAL);
        paint(painted, result->path, 1, PICTURE_START);
    }
    encode(painted->cells);
    if (record != NULL) {
        record->picture.rows = record_count_of(painted->rows);
        record->picture.columns = record_count_of(painted->columns);
        record->picture.cells = record_copy_text(record, painted->cells);
    }
    free(painted->cells);
    painted->cells = NULL;
}

static bool decode(const char *runs, char *cells, size_t count) {
    size_t filled = 0;
    while (*runs != '\0') {
        char *colour = NULL;
        const uint64_t number = strtoull(runs, &colour, 10);
        const uint64_t length = colour == runs ? 1 : number;
        if (*colour == '\0' || strchr("#.fbpSG", *colour) == NULL || length > count - filled) {
            return false;
        }
        memset(cells + filled, *colour, length);
        filled += length;
        runs = colour + 1;
    }
    return filled == count;
}

bool picture_read(const run_record *record, picture *stored) {
    const uint64_t rows = record->picture.rows.value;
    const uint64_t columns = record->picture.columns.value;
    const char *runs = record->picture.cells;
    if (runs == NULL || rows < 1 || columns < 1 || rows > PICTURE_MOST_CELLS / columns) {
        return false;
    }
    *stored = (picture){NULL, rows, columns, calloc(rows * columns + 1, 1)};
    if (stored->cells != NULL && decode(runs, stored->cells, rows * columns)) {
        return true;
    }
    free(stored->cells);
    return false;
}
