/* The loop of `ring`, fused by hand: what a search would cost if there were no seam.
 *
 * The set, queue, allocator, batch size and prefetch distance are those of `ring`. Gone are the
 * indirect call, the children's starts, the list of fresh positions, the counters, the polls, and
 * every width but one word. The lock's ten digits are a constant.
 */
#include "common/bare_run.h"
#include "parts/batch.h"
#include "parts/hash_probe.h"
#include "parts/ring_queue.h"
#include "peers/packed_moves.h"

enum {
    CHILD_CAPACITY = BFS_BATCH_STATES + 2 * PEER_MAX_WHEELS
};

/* These two store first and count afterwards, as the domains do, to avoid a branch. */
typedef size_t children_function(const peer_problem *problem, bfs_word parent, bfs_word *children);

BFS_INLINE size_t slide_tiles(const peer_problem *problem, bfs_word board, bfs_word *children) {
    const unsigned blank = packed_blank(board);
    for (unsigned move = 0; move < 4; move++) {
        children[move] = packed_slide(board, blank, problem->neighbours[blank][move]);
    }
    return problem->degree[blank];
}

BFS_INLINE size_t turn_wheels(const peer_problem *problem, bfs_word code, bfs_word *children) {
    uint32_t rest = (uint32_t)code;
    uint32_t place = 1;
    size_t count = 0;
    for (unsigned wheel = 0; wheel < problem->wheels; wheel++) {
        const uint32_t digit = rest % PEER_LOCK_DIGITS;
        children[count] = packed_turn_up((uint32_t)code, digit, place);
        count += !peer_is_dead(problem, children[count]);
        children[count] = packed_turn_down((uint32_t)code, digit, place);
        count += !peer_is_dead(problem, children[count]);
        rest /= PEER_LOCK_DIGITS;
        place *= PEER_LOCK_DIGITS;
    }
    return count;
}

/* Adds the children to the set, moves the new ones to the front, and returns their number. */
BFS_INLINE size_t keep_new(bfs_hash_set *visited, bfs_word *children, size_t count,
                           bfs_probe_function *find) {
    const bfs_hash_set set = *visited; /* a copy stays in registers while slots are written */
    size_t homes[CHILD_CAPACITY];
    bfs_word sink = 0;
    size_t kept = 0;
    for (size_t ahead = 0; ahead < count + BFS_HASH_LOOKAHEAD; ahead++) {
        if (ahead < count) {
            homes[ahead] = bfs_hash_set_home(&set, &children[ahead], 1);
            __builtin_prefetch(&set.slots[homes[ahead]]);
        }
        if (ahead < BFS_HASH_LOOKAHEAD) {
            continue;
        }
        /* The only zero state is the lock's start, which is never new. */
        const bfs_word child = children[ahead - BFS_HASH_LOOKAHEAD];
        if (__builtin_expect(child != 0, 1)) {
            const bfs_probe probe = find(&set, homes[ahead - BFS_HASH_LOOKAHEAD], &child, 1);
            bfs_probe_store(probe, &child, &sink);
            children[kept] = child;
            kept += probe.is_absent;
        }
    }
    visited->count += kept;
    return kept;
}

BFS_AVX2 static size_t keep_new_by_lines(bfs_hash_set *visited, bfs_word *children, size_t count) {
    return keep_new(visited, children, count, bfs_probe_lines);
}

BFS_INLINE bool expand_layer(const peer_problem *problem, bfs_ring_queue *queue,
                             bfs_hash_set *visited, children_function *children_of) {
    bfs_word children[CHILD_CAPACITY];
    for (size_t left = queue->count; left > 0;) {
        const bfs_state_span front = bfs_ring_queue_span(queue, 0, left);
        size_t taken = 0;
        size_t count = 0;
        for (; taken < front.count && count <= BFS_BATCH_STATES; taken++) {
            count += children_of(problem, front.states[taken], children + count);
        }
        bfs_ring_queue_drop(queue, taken);
        left -= taken;
        if (!bfs_hash_set_reserve(visited, count)) {
            return false;
        }
        const size_t kept = visited->probes_lines
                                ? keep_new_by_lines(visited, children, count)
                                : keep_new(visited, children, count, bfs_probe_slots);
        if (!bfs_ring_queue_push(queue, children, kept)) {
            return false;
        }
    }
    return true;
}

static bool explore(const peer_problem *problem, bfs_run *run, peer_layers *layers) {
    bfs_hash_set visited;
    bfs_ring_queue queue = bfs_ring_queue_empty(run);
    bool goes_on = bfs_hash_set_open(&visited, run, &problem->start, 1) &&
                   bfs_ring_queue_push(&queue, &problem->start, 1);
    while (goes_on && queue.count > 0) {
        goes_on = peer_add_layer(layers, queue.count) &&
                  (problem->domain == PEER_SLIDING
                       ? expand_layer(problem, &queue, &visited, slide_tiles)
                       : expand_layer(problem, &queue, &visited, turn_wheels));
    }
    return goes_on;
}

bool peer_fused_ring(const peer_problem *problem, peer_layers *layers) {
    bare_run bare;
    const bool finished = explore(problem, bare_run_open(&bare), layers);
    bare_run_close(&bare);
    return finished;
}
