/* Cuts a row into fields as CSV does. A doubled quote inside a quoted name stays doubled. */
#include "graph/rows.h"
#include "graph/scan.h"

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static bool ends_field(char character, char delimiter) {
    return delimiter == ' ' ? graph_is_gap(character) : character == delimiter;
}

static const char *skip_blanks(const char *place, const char *end) {
    while (place < end && is_blank(*place)) {
        place++;
    }
    return place;
}

/* `place` is behind the opening quote. Returns the place behind the closing one. */
static const char *take_quoted(const char *place, const char *end, bfs_span *field) {
    *field = (bfs_span){place, 0};
    for (; place < end; place++) {
        if (*place == '"' && (place + 1 == end || place[1] != '"')) {
            field->length = (size_t)(place - field->start);
            return place + 1;
        }
        place += *place == '"';
    }
    return end;
}

static const char *take_plain(const char *place, const char *end, char delimiter, bfs_span *field) {
    const char *start = place;
    while (place < end && !ends_field(*place, delimiter)) {
        place++;
    }
    *field = (bfs_span){start, (size_t)(place - start)};
    while (field->length > 0 && is_blank(start[field->length - 1])) {
        field->length--;
    }
    return place;
}

bool bfs_graph_next_field(bfs_span *rest, char delimiter, bfs_span *field) {
    const char *end = rest->start + rest->length;
    const char *place = skip_blanks(rest->start, end);
    if (place == end) {
        return false;
    }
    const char *behind = *place == '"' ? take_quoted(place + 1, end, field)
                                       : take_plain(place, end, delimiter, field);
    place = skip_blanks(behind, end);
    if (place < end && ends_field(*place, delimiter)) {
        place++;
    } else if (place < end && (place == behind || !is_blank(delimiter))) {
        field->length = 0; /* text goes on behind the closing quote */
    }
    *rest = (bfs_span){place, (size_t)(end - place)};
    return true;
}

void bfs_graph_split_row(const graph_layout *layout, bfs_span line, bfs_span ends[2]) {
    const size_t *columns = layout->columns;
    ends[GRAPH_FROM] = (bfs_span){line.start, 0};
    ends[GRAPH_TO] = ends[GRAPH_FROM];
    bfs_span field;
    for (size_t column = 0; (column <= columns[GRAPH_FROM] || column <= columns[GRAPH_TO]) &&
                            bfs_graph_next_field(&line, layout->delimiter, &field);
         column++) {
        if (column == columns[GRAPH_FROM] || column == columns[GRAPH_TO]) {
            ends[column == columns[GRAPH_FROM] ? GRAPH_FROM : GRAPH_TO] = field;
        }
    }
}
