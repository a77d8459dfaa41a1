/* A step top-down: each vertex of the frontier marks its neighbours. */
#include "dirop/dirop.h"

#include "parts/rank_table.h"

enum {
    LOOKAHEAD = 8,     /* vertices between a prefetch and its use */
    POLL_INTERVAL = 64 /* vertices */
};

/* Whether a neighbour is new is a coin toss, so it is always stored, and counted if it is. */
BFS_INLINE size_t mark_neighbours(const uint32_t *first, const uint32_t *end,
                                  uint64_t *restrict seen, uint32_t *restrict queue, size_t tail) {
    for (const uint32_t *arc = first; arc < end; arc++) {
        const uint32_t neighbour = *arc;
        const uint64_t word = seen[neighbour / 64];
        const uint64_t marked = word | UINT64_C(1) << (neighbour % 64);
        seen[neighbour / 64] = marked;
        queue[tail] = neighbour;
        tail += marked != word;
    }
    return tail;
}

static uint64_t count_arcs(const dirop_search *search) {
    const uint32_t *starts = search->run->space->arcs_out.starts;
    uint64_t count = 0;
    for (size_t index = search->head; index < search->tail; index++) {
        count += starts[search->queue[index] + 1] - starts[search->queue[index]];
    }
    return count;
}

bool bfs_dirop_top_down(dirop_search *search) {
    const bfs_adjacency arcs = search->run->space->arcs_out;
    uint32_t *queue = search->queue;
    const size_t end = search->tail;
    size_t tail = end;
    for (size_t head = search->head; head < end; head++) {
        if (head + LOOKAHEAD < end) {
            __builtin_prefetch(&arcs.starts[queue[head + LOOKAHEAD]]);
            __builtin_prefetch(&arcs.neighbours[arcs.starts[queue[head + LOOKAHEAD / 2]]]);
        }
        const uint32_t vertex = queue[head];
        size_t child = tail;
        tail =
            mark_neighbours(arcs.neighbours + arcs.starts[vertex],
                            arcs.neighbours + arcs.starts[vertex + 1], search->seen, queue, tail);
        for (; search->parents != NULL && child < tail; child++) {
            search->parents[queue[child]] = vertex;
        }
        if (head % POLL_INTERVAL == 0 && !bfs_keep_going(search->run)) {
            return false;
        }
    }
    search->head = end;
    search->tail = tail;
    search->is_bitmap = false;
    search->layer_size = tail - end;
    search->layer_arcs = count_arcs(search);
    return true;
}
