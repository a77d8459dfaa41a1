/* One round of `parallel`: each thread expands its own states, and then reads its mail. */
#include "parallel/parallel.h"

#include "parts/rank_table.h"
#include "parts/vector.h"

#include <string.h>

/* A bit for each of up to 64 ranks. Their owners may be marking them meanwhile: a mark that is
 * missed only costs a letter. */
BFS_INLINE uint64_t find_unmarked(const uint64_t *visited, const uint64_t *ranks, size_t count) {
    uint64_t unmarked = 0;
#pragma GCC unroll 8
    for (size_t index = count; index-- > 0;) {
        const uint64_t word = __atomic_load_n(&visited[ranks[index] / 64], __ATOMIC_RELAXED);
        unmarked = 2 * unmarked + (~word >> (ranks[index] % 64) & 1);
    }
    return unmarked;
}

/* Most children were seen before, and reading a bit is cheaper than mailing a state. Keeps the
 * unmarked ranks, and notes where they were. */
BFS_INLINE size_t sift(const uint64_t *visited, uint64_t *ranks, size_t count,
                       uint32_t *positions) {
    size_t kept = 0;
    for (size_t first = 0; first < count; first += 64) {
        uint64_t rest = count - first >= 64 ? find_unmarked(visited, ranks + first, 64)
                                            : find_unmarked(visited, ranks + first, count - first);
        for (; rest != 0; rest &= rest - 1) {
            positions[kept] = (uint32_t)first + (uint32_t)__builtin_ctzll(rest);
            ranks[kept] = ranks[positions[kept]];
            kept++;
        }
    }
    return kept;
}

BFS_AVX2 static size_t sift_avx2(const uint64_t *visited, uint64_t *ranks, size_t count,
                                 uint32_t *positions) {
    return sift(visited, ranks, count, positions);
}

/* Marks states that the share owns, and logs those that were new. */
static bool take_in(const parallel_search *search, parallel_share *own, parallel_items items) {
    size_t count = 0;
    if (search->visited != NULL) {
        count = bfs_bitmap_insert(search->visited, items.ranks, items.count, own->positions);
    } else if (bfs_recent_reserve(&own->recent, items.count)) {
        count =
            bfs_hash_set_insert(&own->recent.visited, items.states, items.count, own->positions);
    }
    bfs_move_to_front(items.states, own->positions, count, own->recent.log.words);
    own->reached += count;
    return bfs_layer_log_append(&own->recent.log, items.states, count) &&
           bfs_keep_going(search->run);
}

static bool distribute_children(const parallel_search *search, unsigned share, size_t count) {
    const bfs_space *space = search->run->space;
    parallel_share *own = &search->shares[share];
    parallel_items items = {own->children.states, NULL, count};
    if (search->visited != NULL) {
        items.ranks = space->state_is_rank ? items.states : own->ranks;
        bfs_ranks_of(space, items.states, count, items.ranks);
        items.count = search->uses_avx2
                          ? sift_avx2(search->visited, items.ranks, count, own->positions)
                          : sift(search->visited, items.ranks, count, own->positions);
        if (!space->state_is_rank) {
            bfs_move_to_front(items.states, own->positions, items.count, space->state_words);
        }
    }
    bfs_parallel_post(search, share, &items);
    return take_in(search, own, items);
}

static void expand_share(void *context, unsigned share) {
    const parallel_search *search = context;
    const bfs_space *space = search->run->space;
    parallel_share *own = &search->shares[share];
    bool goes_on = true;
    while (goes_on && own->parents.left > 0 && own->outbox.count < search->round_states) {
        const bfs_state_span parents = bfs_log_peek(&own->parents, BFS_BATCH_STATES);
        const size_t taken = space->expand(space, parents.states, parents.count, &own->children);
        bfs_log_skip(&own->parents, taken);
        own->expanded += taken;
        own->generated += own->children.starts[taken];
        goes_on = distribute_children(search, share, own->children.starts[taken]);
    }
    bfs_parallel_sort_mail(search, share);
}

static void read_mail(void *context, unsigned share) {
    const parallel_search *search = context;
    parallel_share *own = &search->shares[share];
    for (unsigned sender = 0; sender < search->run->threads; sender++) {
        const parallel_items mail = bfs_parallel_mail_for(search, sender, share);
        for (size_t first = 0; first < mail.count; first += BFS_BATCH_STATES) {
            const size_t left = mail.count - first;
            const parallel_items batch = {mail.states + first * own->recent.log.words,
                                          mail.ranks != NULL ? mail.ranks + first : NULL,
                                          left < BFS_BATCH_STATES ? left : BFS_BATCH_STATES};
            if (!take_in(search, own, batch)) {
                return;
            }
        }
    }
}

bool bfs_parallel_round(parallel_search *search, bool is_long) {
    bfs_run *run = search->run;
    const bool goes_on = bfs_share_work(run, is_long, expand_share, search) &&
                         bfs_share_work(run, is_long, read_mail, search);
    for (parallel_share *share = search->shares; share < search->shares + run->threads; share++) {
        run->result->expanded += share->expanded;
        run->result->generated += share->generated;
        run->result->states += share->reached;
        share->expanded = 0;
        share->generated = 0;
        share->reached = 0;
    }
    return goes_on;
}

/* The starts travel as if they were children of the first share. They are counted already. */
bool bfs_parallel_seed(parallel_search *search) {
    bfs_run *run = search->run;
    const size_t words = run->space->state_words;
    for (size_t first = 0; first < run->query->start_count; first += BFS_BATCH_STATES) {
        const size_t left = run->query->start_count - first;
        const size_t count = left < BFS_BATCH_STATES ? left : BFS_BATCH_STATES;
        memcpy(search->shares[0].children.states, run->query->starts + first * words,
               count * words * sizeof(bfs_word));
        if (!distribute_children(search, 0, count)) {
            return false;
        }
        bfs_parallel_sort_mail(search, 0);
        if (!bfs_share_work(run, false, read_mail, search)) {
            return false;
        }
    }
    for (unsigned share = 0; share < run->threads; share++) {
        search->shares[share].reached = 0;
    }
    return true;
}
