/* The record's `picture`: which cells of a map a search visited. */
#ifndef RECORD_PICTURE_H
#define RECORD_PICTURE_H

#include "record/record.h"

enum {
    PICTURE_MOST_CELLS = 1 << 20
};

enum picture_cell {
    PICTURE_WALL = '#',
    PICTURE_UNVISITED = '.',
    PICTURE_FORWARD = 'f',
    PICTURE_BACKWARD = 'b',
    PICTURE_PATH = 'p',
    PICTURE_START = 'S',
    PICTURE_GOAL = 'G'
};

typedef struct picture {
    const bfs_instance *instance; /* while it is being painted */
    uint64_t rows;
    uint64_t columns;
    char *cells; /* row by row */
} picture;

bool picture_is_possible(const bfs_instance *instance);

/* Makes the query paint into the picture. False if memory runs out. */
bool picture_begin(picture *painted, const bfs_instance *instance, bfs_query *query);

/* Adds the result's path, gives the picture to the record, if there is one, and frees the cells. */
void picture_finish(picture *painted, const bfs_result *result, run_record *record);

/* False if the record has no whole picture. Otherwise the caller frees `cells`. */
bool picture_read(const run_record *record, picture *stored);

#endif
