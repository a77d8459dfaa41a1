/* Taking out of a batch the states that other processes own. */
#include "mpi/mpi.h"

#include "parts/vector.h"

/* How states find their owners. It is passed by value, so that it stays in registers. */
typedef struct route {
    const uint32_t *parcel_owners;
    unsigned parcel_shift;
    uint64_t process_count;
    size_t words;
} route;

BFS_INLINE uint64_t owner_of(route way, const bfs_items *items, size_t index) {
    if (items->ranks != NULL) {
        return way.parcel_owners[items->ranks[index] >> way.parcel_shift];
    }
    return bfs_spot_of_state(items->states + index * way.words, way.words) * way.process_count >>
           32;
}

/* A bit for each of up to 64 items. */
BFS_INLINE uint64_t find_foreign(route way, const bfs_items *items, size_t first,
                                 uint64_t process) {
    uint64_t foreign = 0;
#pragma GCC unroll 4
    for (size_t index = items->count; index-- > first;) {
        foreign = 2 * foreign + (owner_of(way, items, index) != process);
    }
    return foreign;
}

/* From the back, so that the last item, which fills each gap, is always one that stays. */
BFS_INLINE size_t post(const mpi_search *search, route way, bfs_items items) {
    bfs_word **ends = search->mail.ends;
    const size_t letter_words = search->mail.letter_words;
    for (bfs_items unseen = items; unseen.count > 0;) {
        const size_t first = (unseen.count - 1) / 64 * 64;
        for (uint64_t foreign = find_foreign(way, &unseen, first, search->cluster->process);
             foreign != 0;) {
            const unsigned last_bit = 63 - (unsigned)__builtin_clzll(foreign);
            const size_t index = first + last_bit;
            bfs_word **end = &ends[owner_of(way, &items, index)];
            const bfs_items letter = {*end, *end + letter_words - 1, 1};
            *end += letter_words;
            foreign ^= UINT64_C(1) << last_bit;
            bfs_copy_item(&letter, 0, &items, index, way.words);
            bfs_copy_item(&items, index, &items, --items.count, way.words);
        }
        unseen.count = first;
    }
    return items.count;
}

/* Compiles the loop once with ranks and once without. */
BFS_INLINE size_t post_either(const mpi_search *search, bfs_items items, size_t words) {
    const route way = {search->parcel_owners, search->parcels.shift, search->cluster->process_count,
                       words};
    return items.ranks != NULL ? post(search, way, items)
                               : post(search, way, (bfs_items){items.states, NULL, items.count});
}

BFS_AVX2 static size_t post_avx2(const mpi_search *search, bfs_items items) {
    return post_either(search, items, 1);
}

void bfs_mpi_post(mpi_search *search, bfs_items *items) {
    const size_t words = search->run->space->state_words;
    items->count = words == 1 && search->owner.uses_avx2 ? post_avx2(search, *items)
                                                         : post_either(search, *items, words);
}
