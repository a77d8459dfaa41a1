/* array: the contest classic, a flat queue with a head and a tail, and a table of distances.
 *
 * Invariant: queue[0..tail) holds every reached state in order, and those from head on are waiting.
 * Needs:     ranks.
 * Memory:    4 bytes and one state for every rank, reached or not.
 * Source:    Lee, "An algorithm for path connections and its applications" (1961).
 */
#include "parts/batch.h"
#include "parts/cost.h"
#include "parts/rank_table.h"

#include <string.h>

typedef struct array_search {
    bfs_batch batch;
    bfs_word *queue;
    size_t head;
    size_t tail;
    uint32_t *distances;
    uint64_t *ranks;
} array_search;

static bfs_plan plan(const bfs_run *run) {
    const bfs_space *space = run->space;
    if (space->rank_count == 0) {
        return (bfs_plan){.refusal = "needs ranks, and this instance has none"};
    }
    const double states = bfs_expected_states(run);
    const double tables = (double)space->rank_count *
                          (double)(sizeof(uint32_t) + space->state_words * sizeof(bfs_word));
    return (bfs_plan){
        .fixed_bytes = tables,
        .expected_bytes = tables + states * bfs_trail_bytes_per_state(run),
        .expected_seconds = bfs_cost_of_memory(tables) +
                            bfs_cost_of_moves(run, states, 6 + bfs_cost_of_ranking(space)),
    };
}

static void enqueue(array_search *array, const bfs_word *states, size_t count) {
    const size_t words = array->batch.run->space->state_words;
    memcpy(array->queue + array->tail * words, states, count * words * sizeof *states);
    array->tail += count;
}

/* The table's entries only tell reached from unreached, so a depth past 32 bits may stand still. */
static size_t mark(array_search *array, const bfs_word *states, size_t count, uint64_t depth) {
    const uint64_t *ranks = bfs_ranks_of(array->batch.run->space, states, count, array->ranks);
    const uint32_t entry = depth < UINT32_MAX ? (uint32_t)depth + 1 : UINT32_MAX;
    return bfs_distance_table_insert(array->distances, entry, ranks, count, array->batch.fresh);
}

static bool expand_layer(array_search *array) {
    bfs_batch *batch = &array->batch;
    const size_t words = batch->run->space->state_words;
    for (const size_t end = array->tail; array->head < end;) {
        array->head +=
            bfs_batch_expand(batch, array->queue + array->head * words, end - array->head);
        batch->fresh_count =
            mark(array, batch->children.states, batch->child_count, batch->depth + 1);
        if (!bfs_batch_keep_fresh(batch)) {
            return false;
        }
        enqueue(array, batch->children.states, batch->fresh_count);
    }
    return bfs_batch_finish_layer(batch);
}

static void search(bfs_run *run) {
    const bfs_space *space = run->space;
    array_search array = {0};
    if (!bfs_batch_open(&array.batch, run)) {
        return;
    }
    array.ranks =
        bfs_allocate(run, BFS_MEMORY_OTHER, array.batch.children.capacity, sizeof(uint64_t));
    array.distances = bfs_allocate(run, BFS_MEMORY_VISITED, space->rank_count, sizeof(uint32_t));
    array.queue = bfs_allocate(run, BFS_MEMORY_QUEUE, space->rank_count,
                               space->state_words * sizeof(bfs_word));
    if (array.ranks == NULL || array.distances == NULL || array.queue == NULL) {
        return;
    }
    for (size_t start = 0; start < run->query->start_count; start++) {
        mark(&array, run->query->starts + start * space->state_words, 1, 0);
    }
    enqueue(&array, run->query->starts, run->query->start_count);
    while (expand_layer(&array)) {
    }
    bfs_batch_conclude(&array.batch);
}

const bfs_engine bfs_engine_array = {
    .size = sizeof(bfs_engine),
    .name = "array",
    .summary = "a flat queue with head and tail, and a distance table",
    .needs = "ranks",
    .auto_role = BFS_AUTO_CANDIDATE,
    .plan = plan,
    .search = search,
};
