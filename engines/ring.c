/* ring: a ring buffer and a hash set, layer by layer.
 *
 * Invariant: the queue holds the rest of one layer, then the next layer so far.
 * Needs:     nothing.
 * Memory:    11 to 32 bytes a one-word state in the set, and the widest layer in the queue.
 * Source:    Moore, "The shortest path through a maze" (1959).
 */
#include "parts/batch.h"
#include "parts/cost.h"
#include "parts/hash_set.h"
#include "parts/ring_queue.h"

static bfs_plan plan(const bfs_run *run) {
    const double states = bfs_expected_states(run);
    return (bfs_plan){
        .expected_bytes =
            states * (bfs_hash_set_bytes_per_state(run->space) +
                      bfs_ring_queue_bytes_per_state(run->space) + bfs_trail_bytes_per_state(run)),
        .expected_seconds = bfs_cost_of_moves(run, states, bfs_cost_of_hashing(states)),
    };
}

static bool expand_layer(bfs_batch *batch, bfs_ring_queue *queue, bfs_hash_set *visited) {
    for (size_t left = queue->count; left > 0;) {
        const bfs_state_span front = bfs_ring_queue_span(queue, 0, left);
        const size_t taken = bfs_batch_expand(batch, front.states, front.count);
        bfs_ring_queue_drop(queue, taken);
        left -= taken;

        const bfs_word *children = batch->children.states;
        if (!bfs_hash_set_reserve(visited, batch->child_count)) {
            return false;
        }
        batch->fresh_count =
            bfs_hash_set_insert(visited, children, batch->child_count, batch->fresh);
        if (!bfs_batch_keep_fresh(batch) ||
            !bfs_ring_queue_push(queue, children, batch->fresh_count)) {
            return false;
        }
    }
    return bfs_batch_finish_layer(batch);
}

static void search(bfs_run *run) {
    const bfs_query *query = run->query;
    bfs_batch batch;
    bfs_hash_set visited;
    bfs_ring_queue queue = bfs_ring_queue_empty(run);
    bool goes_on = bfs_batch_open(&batch, run) &&
                   bfs_hash_set_open(&visited, run, query->starts, query->start_count) &&
                   bfs_ring_queue_push(&queue, query->starts, query->start_count);
    while (goes_on) {
        goes_on = expand_layer(&batch, &queue, &visited);
    }
    bfs_batch_conclude(&batch);
}

static const bfs_option options[] = {BFS_HASH_OPTION, {0}};

const bfs_engine bfs_engine_ring = {
    .size = sizeof(bfs_engine),
    .name = "ring",
    .summary = "a growing ring buffer and a hash set",
    .needs = "nothing",
    .options = options,
    .auto_role = BFS_AUTO_CANDIDATE,
    .plan = plan,
    .search = search,
};
