/* The drawing whose series are pictures of one map. */
#include "report/figures/embedded.h"
#include "report/figures/script.h"

#include <string.h>

/* A position in the `shade` of maps.gnuplot, counted from 0. */
static char shade_of(char cell) {
    switch (cell) {
    case PICTURE_UNVISITED:
        return '0';
    case PICTURE_FORWARD:
        return '1';
    case PICTURE_BACKWARD:
        return '2';
    case PICTURE_WALL:
        return '4';
    default:
        return '3';
    }
}

static void write_cells(memory_pool *pool, const figure *self, FILE *out) {
    (void)pool;
    fputs("# 0 not visited, 1 from the start, 2 from the goal, 3 path, 4 wall\n", out);
    for (size_t i = 0; i < self->series_count; i++) {
        const picture *visited = &self->series[i].visited;
        script_begin_block(self, i, out);
        for (uint64_t cell = 0; cell < visited->rows * visited->columns; cell++) {
            fputc(shade_of(visited->cells[cell]), out);
            fputc((cell + 1) % visited->columns == 0 ? '\n' : '\t', out);
        }
    }
}

static void define_maps(const script *to, const figure *self) {
    FILE *out = to->out;
    const picture *first = &self->series[0].visited;
    fprintf(out, "map_rows = %d\nmap_columns = %d\n", (int)first->rows, (int)first->columns);
    fprintf(out, "array end_row[%zu]; array end_column[%zu]\n", 2 * self->series_count,
            2 * self->series_count);
    for (size_t end = 0; end < 2 * self->series_count; end++) {
        const char *cells = self->series[end / 2].visited.cells;
        const char *found = strchr(cells, end % 2 == 0 ? PICTURE_START : PICTURE_GOAL);
        const uint64_t cell = found != NULL ? (uint64_t)(found - cells) : 0;
        fprintf(out, "end_row[%zu] = %d; end_column[%zu] = %d\n", end + 1,
                (int)(cell / first->columns), end + 1, (int)(cell % first->columns));
    }
    script_define_remarks(to, self);
}

const figure_drawing drawing_maps = {write_cells, define_maps, embedded_maps, false};
