/* bitset: the ring buffer of `ring`, with one visited bit a rank in place of the hash set.
 *
 * Invariant: the queue holds the rest of one layer, then the next layer so far.
 * Needs:     ranks.
 * Memory:    one bit for every rank, reached or not, and the widest layer in the queue.
 * Source:    Moore, "The shortest path through a maze" (1959), over a perfect hash.
 */
#include "parts/batch.h"
#include "parts/cost.h"
#include "parts/rank_table.h"
#include "parts/ring_queue.h"

typedef struct bitset_search {
    bfs_batch batch;
    bfs_ring_queue queue;
    uint64_t *visited;
    uint64_t *ranks;
} bitset_search;

static bfs_plan plan(const bfs_run *run) {
    const bfs_space *space = run->space;
    if (space->rank_count == 0) {
        return (bfs_plan){.refusal = "needs ranks, and this instance has none"};
    }
    const double states = bfs_expected_states(run);
    const double bitmap = (double)space->rank_count / 8;
    return (bfs_plan){
        .fixed_bytes = bitmap,
        .expected_bytes = bitmap + states * (bfs_ring_queue_bytes_per_state(space) +
                                             bfs_trail_bytes_per_state(run)),
        .expected_seconds = bfs_cost_of_memory(bitmap) +
                            bfs_cost_of_moves(run, states, 4 + bfs_cost_of_ranking(space)),
    };
}

static size_t mark(bitset_search *bitset, const bfs_word *states, size_t count) {
    const uint64_t *ranks = bfs_ranks_of(bitset->batch.run->space, states, count, bitset->ranks);
    return bfs_bitmap_insert(bitset->visited, ranks, count, bitset->batch.fresh);
}

static bool expand_layer(bitset_search *bitset) {
    bfs_batch *batch = &bitset->batch;
    for (size_t left = bitset->queue.count; left > 0;) {
        const bfs_state_span front = bfs_ring_queue_span(&bitset->queue, 0, left);
        const size_t taken = bfs_batch_expand(batch, front.states, front.count);
        bfs_ring_queue_drop(&bitset->queue, taken);
        left -= taken;

        batch->fresh_count = mark(bitset, batch->children.states, batch->child_count);
        if (!bfs_batch_keep_fresh(batch) ||
            !bfs_ring_queue_push(&bitset->queue, batch->children.states, batch->fresh_count)) {
            return false;
        }
    }
    return bfs_batch_finish_layer(batch);
}

static void search(bfs_run *run) {
    const bfs_query *query = run->query;
    bitset_search bitset = {.queue = bfs_ring_queue_empty(run)};
    if (!bfs_batch_open(&bitset.batch, run)) {
        return;
    }
    bitset.ranks =
        bfs_allocate(run, BFS_MEMORY_OTHER, bitset.batch.children.capacity, sizeof(uint64_t));
    bitset.visited =
        bfs_allocate(run, BFS_MEMORY_VISITED, run->space->rank_count / 64 + 1, sizeof(uint64_t));
    if (bitset.ranks == NULL || bitset.visited == NULL ||
        !bfs_ring_queue_push(&bitset.queue, query->starts, query->start_count)) {
        return;
    }
    for (size_t start = 0; start < query->start_count; start++) {
        mark(&bitset, query->starts + start * run->space->state_words, 1);
    }
    while (expand_layer(&bitset)) {
    }
    bfs_batch_conclude(&bitset.batch);
}

const bfs_engine bfs_engine_bitset = {
    .size = sizeof(bfs_engine),
    .name = "bitset",
    .summary = "a ring buffer, and one visited bit a rank",
    .needs = "ranks",
    .auto_role = BFS_AUTO_CANDIDATE,
    .plan = plan,
    .search = search,
};
