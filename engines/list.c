/* list: the textbook search, with a linked queue whose nodes carry their depth.
 *
 * It has the hash set and the batches of `ring`, so the two differ in their queue alone.
 *
 * Invariant: depths along the list never fall, and differ by one at most.
 * Needs:     nothing.
 * Memory:    the set of `ring`, and a node of 16 bytes plus the state for each queued state.
 * Source:    Moore, "The shortest path through a maze" (1959).
 */
#include "parts/batch.h"
#include "parts/cost.h"
#include "parts/hash_set.h"
#include "parts/list_queue.h"

typedef struct list_search {
    bfs_batch batch;
    bfs_list_queue queue;
    bfs_hash_set visited;
    bfs_word *popped;
} list_search;

static bfs_plan plan(const bfs_run *run) {
    const double states = bfs_expected_states(run);
    const double node_bytes =
        (double)(sizeof(bfs_list_node) + run->space->state_words * sizeof(bfs_word));
    return (bfs_plan){
        .expected_bytes = states * (bfs_hash_set_bytes_per_state(run->space) + node_bytes / 4 +
                                    bfs_trail_bytes_per_state(run)),
        .expected_seconds = bfs_cost_of_moves(run, states, 2 + bfs_cost_of_hashing(states)),
    };
}

static bool queue_new_children(list_search *list) {
    bfs_batch *batch = &list->batch;
    const bfs_word *children = batch->children.states;
    if (!bfs_hash_set_reserve(&list->visited, batch->child_count)) {
        return false;
    }
    batch->fresh_count =
        bfs_hash_set_insert(&list->visited, children, batch->child_count, batch->fresh);
    return bfs_batch_keep_fresh(batch) &&
           bfs_list_queue_push(&list->queue, children, batch->fresh_count, batch->depth + 1);
}

/* A head of another depth means that the layer is used up. */
static bool expand_front(list_search *list) {
    const size_t count =
        bfs_list_queue_pop(&list->queue, list->batch.depth, list->popped, BFS_BATCH_STATES);
    if (count == 0) {
        return bfs_batch_finish_layer(&list->batch);
    }
    for (size_t done = 0; done < count;) {
        done +=
            bfs_batch_expand(&list->batch, list->popped + done * list->queue.words, count - done);
        if (!queue_new_children(list)) {
            return false;
        }
    }
    return true;
}

static void search(bfs_run *run) {
    const bfs_query *query = run->query;
    list_search list = {.queue = bfs_list_queue_empty(run)};
    list.popped = bfs_allocate(run, BFS_MEMORY_OTHER, BFS_BATCH_STATES,
                               run->space->state_words * sizeof(bfs_word));
    bool goes_on = list.popped != NULL && bfs_batch_open(&list.batch, run) &&
                   bfs_hash_set_open(&list.visited, run, query->starts, query->start_count) &&
                   bfs_list_queue_push(&list.queue, query->starts, query->start_count, 0);
    while (goes_on) {
        goes_on = expand_front(&list);
    }
    bfs_batch_conclude(&list.batch);
}

static const bfs_option options[] = {BFS_HASH_OPTION, {0}};

const bfs_engine bfs_engine_list = {
    .size = sizeof(bfs_engine),
    .name = "list",
    .summary = "a linked queue, one node a state, and a hash set",
    .needs = "nothing",
    .options = options,
    .auto_role = BFS_AUTO_CANDIDATE,
    .plan = plan,
    .search = search,
};
