/* Storing and following a trail. */
#include "parts/trail.h"

#include "parts/state.h"

enum {
    FIRST_CHUNK_ENTRIES = 256
};

typedef struct place {
    size_t chunk;
    uint64_t offset;
} place;

static place place_of(uint64_t entry) {
    const size_t chunk = (size_t)(63 - __builtin_clzll(entry / FIRST_CHUNK_ENTRIES + 1));
    return (place){chunk, entry - FIRST_CHUNK_ENTRIES * ((UINT64_C(1) << chunk) - 1)};
}

bool bfs_trail_add(bfs_trail *trail, uint64_t parent_number, size_t child_position) {
    const place next = place_of(trail->count);
    if (next.offset == 0) {
        trail->chunks[next.chunk] =
            bfs_allocate(trail->run, BFS_MEMORY_PARENTS, (size_t)FIRST_CHUNK_ENTRIES << next.chunk,
                         sizeof(uint64_t));
        if (trail->chunks[next.chunk] == NULL) {
            return false;
        }
    }
    trail->chunks[next.chunk][next.offset] =
        parent_number * trail->run->space->max_degree + child_position;
    trail->count++;
    return true;
}

void bfs_trail_trace(const bfs_trail *trail, uint64_t number, uint64_t depth, bfs_word *path,
                     bfs_word *scratch) {
    const bfs_space *space = trail->run->space;
    const bfs_query *query = trail->run->query;
    const size_t words = space->state_words;

    /* On the way back, each place of the path keeps the move that leads to it. */
    for (uint64_t index = depth; index > 0; index--) {
        const place at = place_of(number - query->start_count);
        const uint64_t entry = trail->chunks[at.chunk][at.offset];
        path[index * words] = entry % space->max_degree;
        number = entry / space->max_degree;
    }
    bfs_state_copy(path, query->starts + number * words, words);
    for (uint64_t index = 1; index <= depth; index++) {
        bfs_word *state = path + index * words;
        bfs_expand_one(space, space->expand, state - words, scratch);
        bfs_state_copy(state, scratch + *state * words, words);
    }
}
