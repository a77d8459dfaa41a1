/* part/queue/VARIANT: a new queue under a search's load, where each batch that leaves brings two
 * more until the states run out. An item is one state pushed and popped. */
#include "micro/groups.h"

#include "common/bare_run.h"
#include "micro/shim.h"
#include "parts/list_queue.h"
#include "parts/ring_queue.h"

enum {
    BATCH = 256,
    STATES = 1 << 18
};

typedef struct queue_pair {
    bfs_list_queue list;
    bfs_ring_queue ring;
} queue_pair;

typedef struct queue_variant {
    const char *name;
    bool (*push)(queue_pair *queues, const bfs_word *batch);
    /* Takes up to a batch, and returns it in place or in `buffer`. */
    bfs_state_span (*pop)(queue_pair *queues, bfs_word *buffer);
} queue_variant;

static bool push_list(queue_pair *queues, const bfs_word *batch) {
    return bfs_list_queue_push(&queues->list, batch, BATCH, 0);
}

static bfs_state_span pop_list(queue_pair *queues, bfs_word *buffer) {
    return (bfs_state_span){buffer, bfs_list_queue_pop(&queues->list, 0, buffer, BATCH)};
}

static bool push_ring(queue_pair *queues, const bfs_word *batch) {
    return bfs_ring_queue_push(&queues->ring, batch, BATCH);
}

/* NOLINTNEXTLINE(readability-non-const-parameter): the type is pop_list's too */
static bfs_state_span pop_ring(queue_pair *queues, bfs_word *buffer) {
    (void)buffer;
    const bfs_state_span front = bfs_ring_queue_span(&queues->ring, 0, BATCH);
    bfs_ring_queue_drop(&queues->ring, front.count);
    return front;
}

static const queue_variant variants[] = {
    {"list", push_list, pop_list},
    {"ring", push_ring, pop_ring},
};

/* Whether the states 0, 1, 2 and so on all came out, in that order. */
static bool pass_through(const queue_variant *variant, bfs_run *run) {
    queue_pair queues = {bfs_list_queue_empty(run), bfs_ring_queue_empty(run)};
    bfs_word batch[BATCH];
    bfs_word pushed = 0;
    bfs_word differences = 0;
    for (bfs_word popped = 0; popped < STATES;) {
        for (unsigned pushes = 0; pushes < 2 && pushed < STATES; pushes++) {
            for (size_t i = 0; i < BATCH; i++) {
                batch[i] = pushed++;
            }
            if (!variant->push(&queues, batch)) {
                return false;
            }
        }
        const bfs_state_span front = variant->pop(&queues, batch);
        if (front.count == 0) {
            return false;
        }
        for (size_t i = 0; i < front.count; i++) {
            differences |= front.states[i] ^ popped++;
        }
    }
    return differences == 0;
}

static uint64_t measure(micro_timer *timer, const void *variant, bfs_error *error) {
    while (micro_keep_running(timer)) {
        bare_run bare;
        const bool is_right = pass_through(variant, bare_run_open(&bare));
        bare_run_close(&bare);
        if (!is_right) {
            return bfs_fail(error, BFS_FAULT_OTHER, "states were lost or came out of order");
        }
    }
    return STATES;
}

void micro_register_queues(void) {
    for (size_t i = 0; i < sizeof variants / sizeof variants[0]; i++) {
        micro_register("part", "queue", variants[i].name, measure, &variants[i]);
    }
}
