/* Who owns a state, and getting children to their owners.
 *
 * A hash puts each state on a spot of a circle, and each thread owns an arc. With ranks it is the
 * hash of a parcel, which is a range of them: its bits fill whole cache lines, and a move that
 * changes a rank only a little needs no mail.
 */
#include "parallel/parallel.h"

#include "parts/vector.h"

#include <math.h>
#include <string.h>

enum {
    MOST_PARCELS = 4096,
    FLAGS_AT_ONCE = sizeof(uint64_t),
    LONGEST_ROUND = 1 << 15 /* states of mail, which should still be in cache when it is read */
};

static size_t round_states(const bfs_space *space) {
    return (size_t)fmin(1 + bfs_state_bound(space) / 16, LONGEST_ROUND);
}

double bfs_parallel_buffer_bytes(const bfs_run *run) {
    const bfs_space *space = run->space;
    const double children = (double)(BFS_BATCH_STATES + space->max_degree);
    const double letters = run->threads > 1 ? 2 * ((double)round_states(space) + children) : 0;
    const double state_bytes = (double)(space->state_words * sizeof(bfs_word));
    const double rank_bytes = space->rank_count > 0 && !space->state_is_rank ? sizeof(uint64_t) : 0;
    return run->threads * (bfs_owner_buffer_bytes(space) + letters * (state_bytes + rank_bytes));
}

static void open_items(const parallel_search *search, bfs_items *items) {
    bfs_run *run = search->run;
    const size_t capacity = search->round_states + search->shares[0].owner.children.capacity;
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
    search->round_states = round_states(run->space);
    if (run->threads == 1) {
        return true;
    }
    search->rank_shift = bfs_parcel_shift(run->space->rank_count, MOST_PARCELS);
    for (parallel_share *share = search->shares; share < search->shares + run->threads; share++) {
        open_items(search, &share->outbox);
        open_items(search, &share->sorted);
        share->is_foreign =
            bfs_allocate(run, BFS_MEMORY_OTHER, share->owner.children.capacity + FLAGS_AT_ONCE, 1);
        share->sorted_ends = bfs_allocate(run, BFS_MEMORY_OTHER, run->threads, sizeof(size_t));
    }
    return bfs_keep_going(run);
}

/* Multiples of the golden ratio spread evenly round a circle. */
BFS_INLINE uint32_t spot_of_rank(uint64_t rank, unsigned rank_shift) {
    return (uint32_t)(rank >> rank_shift) * UINT32_C(0x9e3779b9);
}

BFS_INLINE size_t owner_of(const parallel_search *search, const bfs_items *items, size_t index,
                           size_t words) {
    const uint64_t spot = items->ranks != NULL
                              ? spot_of_rank(items->ranks[index], search->rank_shift)
                              : bfs_spot_of_state(items->states + index * words, words);
    return spot * search->run->threads >> 32;
}

static uint64_t first_spot_of(const parallel_search *search, uint64_t owner) {
    return ((owner << 32) + search->run->threads - 1) / search->run->threads;
}

/* Apart from the moving, so that the compiler can do it with vectors. */
BFS_INLINE void flag_foreign(const parallel_search *search, unsigned share, bfs_items items,
                             size_t words, uint8_t *restrict is_foreign) {
    const uint32_t first = (uint32_t)first_spot_of(search, share);
    const uint32_t width = (uint32_t)first_spot_of(search, share + 1) - first;
    const unsigned rank_shift = search->rank_shift;
    if (items.ranks != NULL) {
        for (size_t index = 0; index < items.count; index++) {
            is_foreign[index] = spot_of_rank(items.ranks[index], rank_shift) - first >= width;
        }
    } else {
        for (size_t index = 0; index < items.count; index++) {
            is_foreign[index] =
                bfs_spot_of_state(items.states + index * words, words) - first >= width;
        }
    }
    memset(is_foreign + items.count, 0, FLAGS_AT_ONCE);
}

/* The first flag is the lowest byte. */
BFS_INLINE uint64_t read_flags(const uint8_t *flags) {
    uint64_t bytes = 0;
    memcpy(&bytes, flags, sizeof bytes);
    return __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__ ? __builtin_bswap64(bytes) : bytes;
}

/* The last item fills each gap, so children that stay cost no copying. */
BFS_INLINE void post(const parallel_search *search, unsigned share, bfs_items *items,
                     size_t words) {
    uint8_t *is_foreign = search->shares[share].is_foreign;
    bfs_items outbox = search->shares[share].outbox;
    bfs_items own = *items;
    flag_foreign(search, share, own, words, is_foreign);
    for (size_t group = own.count / FLAGS_AT_ONCE + 1; group-- > 0;) {
        for (uint64_t flags = read_flags(is_foreign + group * FLAGS_AT_ONCE); flags != 0;) {
            const unsigned last_bit = 63 - (unsigned)__builtin_clzll(flags);
            const size_t index = group * FLAGS_AT_ONCE + last_bit / 8;
            flags ^= UINT64_C(1) << last_bit;
            bfs_copy_item(&outbox, outbox.count++, &own, index, words);
            bfs_copy_item(&own, index, &own, --own.count, words);
        }
    }
    search->shares[share].outbox.count = outbox.count;
    items->count = own.count;
}

BFS_AVX2 static void post_avx2(const parallel_search *search, unsigned share, bfs_items *items) {
    post(search, share, items, 1);
}

void bfs_parallel_post(const parallel_search *search, unsigned share, bfs_items *items) {
    const size_t words = search->run->space->state_words;
    if (search->run->threads == 1) {
        return;
    }
    if (words == 1 && search->shares[share].owner.uses_avx2) {
        post_avx2(search, share, items);
    } else {
        post(search, share, items, words);
    }
}

/* A counting sort. */
static void sort_by_owner(const parallel_search *search, parallel_share *own) {
    const size_t words = search->run->space->state_words;
    const bfs_items outbox = own->outbox;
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
        bfs_copy_item(&own->sorted, cursors[owner_of(search, &outbox, index, words)]++, &outbox,
                      index, words);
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
        const bfs_items spare = own->sorted;
        own->sorted = own->outbox;
        own->outbox = spare;
        own->sorted_ends[1] = own->sorted.count;
        own->sorted_ends[0] = share == 1 ? own->sorted.count : 0;
    } else {
        sort_by_owner(search, own);
    }
    own->outbox.count = 0;
}

bfs_items bfs_parallel_mail_for(const parallel_search *search, unsigned sender, unsigned owner) {
    const parallel_share *from = &search->shares[sender];
    if (from->sorted.count == 0) {
        return (bfs_items){0};
    }
    const size_t first = owner > 0 ? from->sorted_ends[owner - 1] : 0;
    return (bfs_items){from->sorted.states + first * search->run->space->state_words,
                       from->sorted.ranks != NULL ? from->sorted.ranks + first : NULL,
                       from->sorted_ends[owner] - first};
}
