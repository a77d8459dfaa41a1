/* list: the textbook search, with a linked queue whose nodes carry their depth.
 *
 * It has the hash set and the batches of `ring`, so the two differ in their queue alone. With
 * queue=malloc it is the search that people write: a malloc and a free for each node, and one
 * state at a time.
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
#include "parts/malloc_queue.h"

typedef struct list_search {
    bfs_batch batch;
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

static bool queue_new_children(list_search *list, bfs_list_queue *queue) {
    bfs_batch *batch = &list->batch;
    const bfs_word *children = batch->children.states;
    if (!bfs_hash_set_reserve(&list->visited, batch->child_count)) {
        return false;
    }
    batch->fresh_count =
        bfs_hash_set_insert(&list->visited, children, batch->child_count, batch->fresh);
    return bfs_batch_keep_fresh(batch) &&
           bfs_list_queue_push(queue, children, batch->fresh_count, batch->depth + 1);
}

/* A head of another depth means that the layer is used up. */
static bool expand_front(list_search *list, bfs_list_queue *queue) {
    const size_t count =
        bfs_list_queue_pop(queue, list->batch.depth, list->popped, BFS_BATCH_STATES);
    if (count == 0) {
        return bfs_batch_finish_layer(&list->batch);
    }
    for (size_t done = 0; done < count;) {
        done += bfs_batch_expand(&list->batch, list->popped + done * queue->words, count - done);
        if (!queue_new_children(list, queue)) {
            return false;
        }
    }
    return true;
}

static void search_in_batches(list_search *list, bfs_run *run) {
    bfs_list_queue queue = bfs_list_queue_empty(run);
    bool goes_on = bfs_list_queue_push(&queue, run->query->starts, run->query->start_count, 0);
    while (goes_on) {
        goes_on = expand_front(list, &queue);
    }
}

/* A batch of one parent does the counting, so that it is the same as in every queue engine. */
static bool expand_head(list_search *list, bfs_malloc_queue *queue) {
    bfs_batch *batch = &list->batch;
    if (!bfs_malloc_queue_pop(queue, batch->depth, list->popped)) {
        return bfs_batch_finish_layer(batch);
    }
    bfs_batch_expand(batch, list->popped, 1);
    if (!bfs_hash_set_reserve(&list->visited, batch->child_count)) {
        return false;
    }
    const bfs_word *children = batch->children.states;
    for (uint32_t child = 0; child < batch->child_count; child++) {
        if (bfs_hash_set_add(&list->visited, children + child * queue->words)) {
            batch->fresh[batch->fresh_count++] = child;
        }
    }
    return bfs_batch_keep_fresh(batch) &&
           bfs_malloc_queue_push(queue, children, batch->fresh_count, batch->depth + 1);
}

static void search_one_by_one(list_search *list, bfs_run *run) {
    bfs_malloc_queue queue = bfs_malloc_queue_empty(run);
    bool goes_on = bfs_malloc_queue_push(&queue, run->query->starts, run->query->start_count, 0);
    while (goes_on) {
        goes_on = expand_head(list, &queue);
    }
    bfs_malloc_queue_free(&queue);
}

static void search(bfs_run *run) {
    const bool is_pooled = bfs_run_option_is(run, "queue", "pooled");
    list_search list = {0};
    list.popped = bfs_allocate(run, BFS_MEMORY_OTHER, is_pooled ? BFS_BATCH_STATES : 1,
                               run->space->state_words * sizeof(bfs_word));
    if (list.popped == NULL || !bfs_batch_open(&list.batch, run) ||
        !bfs_hash_set_open(&list.visited, run, run->query->starts, run->query->start_count)) {
        return;
    }
    if (is_pooled) {
        search_in_batches(&list, run);
    } else {
        search_one_by_one(&list, run);
    }
    bfs_batch_conclude(&list.batch);
}

static const bfs_option options[] = {
    {"queue", "pooled|malloc", "pooled nodes in batches, or a malloc a node and a state at a time"},
    BFS_HASH_OPTION,
    {0},
};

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
