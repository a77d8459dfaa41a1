/* Refilling the visited set from the log, and the loop over a layer. */
#include "parts/recent_layers.h"

enum {
    CACHED_BYTES = 512 << 10, /* a table up to this size costs next to nothing */
    OVERSIZE = 64             /* a larger table shrinks when it has this many slots a live state */
};

double bfs_recent_expected_bytes(const bfs_space *space, double states, bool keeps_whole_log) {
    /* By growth: how much of a search three layers hold. The fifth is from Hanoi with four pegs. */
    static const double live_parts[] = {0.85, 0.2, 0.01};
    const double live = live_parts[space->growth] * states;
    const double in_set = space->undirected ? live : states;
    const double in_log = keeps_whole_log ? states : live;
    return in_set * bfs_hash_set_bytes_per_state(space) +
           in_log * (double)(space->state_words * sizeof(bfs_word));
}

bool bfs_recent_open(bfs_recent_layers *recent, bfs_run *run, const bfs_word *origins, size_t count,
                     bool keeps_whole_log) {
    recent->keeps_whole_log = keeps_whole_log;
    return bfs_hash_set_open(&recent->visited, run, origins, count) &&
           bfs_layer_log_open(&recent->log, run) &&
           bfs_layer_log_append(&recent->log, origins, count) &&
           bfs_layer_log_close_layer(&recent->log);
}

void bfs_recent_free(bfs_recent_layers *recent) {
    bfs_hash_set_free(&recent->visited);
    bfs_layer_log_free(&recent->log);
}

static uint64_t first_live_depth(const bfs_recent_layers *recent) {
    const uint64_t depth = bfs_recent_depth(recent);
    return depth > 0 ? depth - 1 : 0;
}

static bfs_log_reader live_states(const bfs_recent_layers *recent) {
    return bfs_layer_log_read_from(&recent->log, first_live_depth(recent));
}

static bool is_cached(const bfs_hash_set *set, size_t slots) {
    return slots * set->words * sizeof(bfs_word) <= CACHED_BYTES;
}

/* The table starts half full at most and serves until it is three quarters full, so each new state
 * pays for two that go back in at most. A small table starts a quarter full at most. */
static bool refill(bfs_recent_layers *recent, size_t more) {
    bfs_hash_set *set = &recent->visited;
    bfs_log_reader live = live_states(recent);
    const size_t needed = live.left + more;
    if (!bfs_hash_set_clear(set, is_cached(set, 4 * needed) ? 4 * needed : 2 * needed)) {
        return false;
    }
    uint32_t fresh[BFS_BATCH_STATES];
    while (live.left > 0) {
        const bfs_state_span span = bfs_log_peek(&live, BFS_BATCH_STATES);
        bfs_hash_set_insert(set, span.states, span.count, fresh);
        bfs_log_skip(&live, span.count);
        if (!bfs_keep_going(set->run)) {
            return false;
        }
    }
    return true;
}

bool bfs_recent_reserve(bfs_recent_layers *recent, size_t more) {
    bfs_hash_set *set = &recent->visited;
    if (!set->run->space->undirected) {
        return bfs_hash_set_reserve(set, more);
    }
    const bool is_oversized = !is_cached(set, set->capacity) &&
                              set->capacity / OVERSIZE > live_states(recent).left + more;
    return (bfs_hash_set_has_room(set, set->count + more) && !is_oversized) || refill(recent, more);
}

bool bfs_recent_advance(bfs_recent_layers *recent) {
    if (!bfs_layer_log_close_layer(&recent->log)) {
        return false;
    }
    if (!recent->keeps_whole_log) {
        bfs_layer_log_forget_before(&recent->log, first_live_depth(recent));
    }
    return true;
}

/* The last batch is logged too, since it may hold the goal. */
bool bfs_recent_expand_layer(bfs_recent_layers *recent, bfs_batch *batch) {
    const bfs_word *children = batch->children.states;
    for (bfs_log_reader parents = bfs_recent_frontier(recent); parents.left > 0;) {
        const bfs_state_span span = bfs_log_peek(&parents, BFS_BATCH_STATES);
        bfs_log_skip(&parents, bfs_batch_expand(batch, span.states, span.count));
        if (!bfs_recent_reserve(recent, batch->child_count)) {
            return false;
        }
        batch->fresh_count =
            bfs_hash_set_insert(&recent->visited, children, batch->child_count, batch->fresh);
        const bool goes_on = bfs_batch_keep_fresh(batch);
        if (!bfs_layer_log_append(&recent->log, children, batch->fresh_count) || !goes_on) {
            return false;
        }
    }
    return bfs_recent_advance(recent) && bfs_batch_finish_layer(batch);
}

const bfs_word *bfs_recent_goal(const bfs_recent_layers *recent, const bfs_batch *batch) {
    bfs_log_reader layer = bfs_layer_log_read(&recent->log, batch->goal.depth);
    bfs_log_skip(&layer, batch->goal.number - layer.next.position);
    return bfs_log_peek(&layer, 1).states;
}
