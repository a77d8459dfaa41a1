/* Who owns a state, and getting children to their owners.
 *
 * States fall into parcels, which are dealt to the threads at random. With ranks a parcel is a
 * range of them: its bits fill whole cache lines, and a move that changes a rank only a little
 * needs no mail. Without ranks a hash picks the parcel.
 */
#include "parallel/parallel.h"

#include "parts/hash.h"
#include "parts/random.h"

#include <math.h>
#include <string.h>

enum {
    LEAST_RANK_SHIFT = 9, /* the bits of a cache line */
    PARCELS = 1 << PARALLEL_PARCEL_BITS,
    LONGEST_ROUND = 1 << 15 /* states of mail, which should still be in cache when it is read */
};

static void deal_parcels(parallel_search *search) {
    search->rank_shift = LEAST_RANK_SHIFT;
    while (search->visited != NULL &&
           (search->run->space->rank_count - 1) >> search->rank_shift >= PARCELS) {
        search->rank_shift++;
    }
    bfs_random random = {1};
    for (size_t parcel = 0; parcel < PARCELS; parcel++) {
        search->owners[parcel] =
            (uint8_t)((bfs_random_next(&random) >> 32) * search->run->threads >> 32);
    }
}

static void open_items(const parallel_search *search, parallel_items *items) {
    bfs_run *run = search->run;
    const size_t capacity = search->round_states + search->shares[0].children.capacity;
    items->states =
        bfs_allocate(run, BFS_MEMORY_OTHER, capacity, run->space->state_words * sizeof(bfs_word));
    if (search->visited != NULL) {
        items->ranks = run->space->state_is_rank
                           ? items->states
                           : bfs_allocate(run, BFS_MEMORY_OTHER, capacity, sizeof(uint64_t));
    }
}

bool bfs_parallel_open_mail(parallel_search *search) {
    bfs_run *run = search->run;
    search->round_states = (size_t)fmin(1 + run->space->state_bound / 16, LONGEST_ROUND);
    if (run->threads == 1) {
        return true;
    }
    deal_parcels(search);
    for (parallel_share *share = search->shares; share < search->shares + run->threads; share++) {
        open_items(search, &share->outbox);
        open_items(search, &share->sorted);
        share->sorted_ends = bfs_allocate(run, BFS_MEMORY_OTHER, run->threads, sizeof(size_t));
    }
    return bfs_keep_going(run);
}

/* Not by the hash of the visited set, or each owner would use only a part of its slots. */
BFS_INLINE unsigned owner_of(const parallel_search *search, const parallel_items *items,
                             size_t index, size_t words) {
    return search
        ->owners[items->ranks != NULL ? items->ranks[index] >> search->rank_shift
                                      : bfs_hash_fibonacci(items->states + index * words, words) >>
                                            (64 - PARALLEL_PARCEL_BITS)];
}

BFS_INLINE void copy_item(const parallel_items *target, size_t place, const parallel_items *source,
                          size_t index, size_t words) {
    bfs_state_copy(target->states + place * words, source->states + index * words, words);
    if (source->ranks != NULL) {
        target->ranks[place] = source->ranks[index];
    }
}

/* The last item fills each gap, so children that stay cost no copying. */
BFS_INLINE void post(const parallel_search *search, unsigned share, parallel_items *items,
                     size_t words) {
    uint32_t *restrict foreign = search->shares[share].positions;
    parallel_items outbox = search->shares[share].outbox;
    parallel_items own = *items;
    size_t foreign_count = 0;
    for (size_t index = 0; index < own.count; index++) {
        foreign[foreign_count] = (uint32_t)index;
        foreign_count += owner_of(search, &own, index, words) != share;
    }
    while (foreign_count > 0) {
        const size_t index = foreign[--foreign_count];
        copy_item(&outbox, outbox.count++, &own, index, words);
        copy_item(&own, index, &own, --own.count, words);
    }
    search->shares[share].outbox.count = outbox.count;
    items->count = own.count;
}

void bfs_parallel_post(const parallel_search *search, unsigned share, parallel_items *items) {
    const size_t words = search->run->space->state_words;
    if (search->run->threads == 1) {
        return;
    }
    if (words == 1) {
        post(search, share, items, 1);
    } else {
        post(search, share, items, words);
    }
}

/* A counting sort. */
static void sort_by_owner(const parallel_search *search, parallel_share *own) {
    const size_t words = search->run->space->state_words;
    const parallel_items outbox = own->outbox;
    size_t *cursors = own->sorted_ends;
    for (size_t index = 0; index < outbox.count; index++) {
        cursors[owner_of(search, &outbox, index, words)]++;
    }
    for (size_t owner = 0, total = 0; owner < search->run->threads; owner++) {
        const size_t count = cursors[owner];
        cursors[owner] = total;
        total += count;
    }
    for (size_t index = 0; index < outbox.count; index++) {
        copy_item(&own->sorted, cursors[owner_of(search, &outbox, index, words)]++, &outbox, index,
                  words);
    }
}

void bfs_parallel_sort_mail(const parallel_search *search, unsigned share) {
    parallel_share *own = &search->shares[share];
    const unsigned threads = search->run->threads;
    own->sorted.count = own->outbox.count;
    if (own->outbox.count == 0) {
        return;
    }
    memset(own->sorted_ends, 0, threads * sizeof *own->sorted_ends);
    if (threads == 2) { /* it is all for the other one */
        const parallel_items spare = own->sorted;
        own->sorted = own->outbox;
        own->outbox = spare;
        own->sorted_ends[1] = own->sorted.count;
        own->sorted_ends[0] = share == 1 ? own->sorted.count : 0;
    } else {
        sort_by_owner(search, own);
    }
    own->outbox.count = 0;
}

parallel_items bfs_parallel_mail_for(const parallel_search *search, unsigned sender,
                                     unsigned owner) {
    const parallel_share *from = &search->shares[sender];
    if (from->sorted.count == 0) {
        return (parallel_items){0};
    }
    const size_t first = owner > 0 ? from->sorted_ends[owner - 1] : 0;
    return (parallel_items){from->sorted.states + first * search->run->space->state_words,
                            from->sorted.ranks != NULL ? from->sorted.ranks + first : NULL,
                            from->sorted_ends[owner] - first};
}
