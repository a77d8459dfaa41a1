/* Which process owns a rank, and where in its bitmap the bit lies.
 *
 * A parcel is a range of ranks, so a move that changes a rank only a little needs no mail. Parcels
 * are dealt like cards, each round from a player that a hash picks. So all hold equally many, and
 * no pattern in the ranks favours one.
 *
 * Where memory is plentiful, every process has the whole bitmap. Otherwise it has the bits of its
 * own parcels, and all others map to one that stays blank: their children then pass the sieve
 * without a test of their own.
 */
#include "mpi/mpi.h"

enum {
    USUAL_PARCELS = 4096,
    PARCELS_A_PROCESS = 64, /* with fewer, layers would fall unevenly */
    BITMAPS_IN_PLENTY = 8
};

static void deal(mpi_search *search, uint64_t rounds) {
    const unsigned players = search->cluster->process_count;
    for (uint64_t round = 0; round < rounds; round++) {
        const uint64_t first_player = XXH3_64bits(&round, sizeof round) % players;
        for (unsigned card = 0; card < players; card++) {
            search->parcel_owners[round * players + card] =
                (uint32_t)((first_player + card) % players);
        }
    }
}

static uint64_t *open_whole_bitmap(bfs_run *run) {
    return bfs_allocate(run, BFS_MEMORY_VISITED, run->space->rank_count / 64 + 1, sizeof(uint64_t));
}

static uint64_t *open_divided_bitmap(mpi_search *search, uint64_t rounds) {
    const unsigned players = search->cluster->process_count;
    const unsigned shift = search->parcels.shift;
    uint64_t *offsets =
        bfs_allocate(search->run, BFS_MEMORY_OTHER, rounds * players, sizeof *offsets);
    for (uint64_t parcel = 0; offsets != NULL && parcel < rounds * players; parcel++) {
        const bool is_own = search->parcel_owners[parcel] == search->cluster->process;
        offsets[parcel] = ((is_own ? parcel / players : rounds) - parcel) << shift;
    }
    search->parcels.offsets = offsets;
    return bfs_allocate(search->run, BFS_MEMORY_VISITED, rounds + 1, ((size_t)1 << shift) / 8);
}

uint64_t *bfs_mpi_deal_ranks(mpi_search *search) {
    bfs_run *run = search->run;
    const uint64_t rank_count = run->space->rank_count;
    const uint64_t players = search->cluster->process_count;
    if (players == 1) {
        return open_whole_bitmap(run);
    }
    search->parcels.shift =
        bfs_parcel_shift(rank_count, USUAL_PARCELS + PARCELS_A_PROCESS * players);
    const uint64_t rounds = (rank_count >> search->parcels.shift) / players + 1;
    search->parcel_owners = bfs_allocate(run, BFS_MEMORY_OTHER, rounds * players, sizeof(uint32_t));
    if (search->parcel_owners == NULL) {
        return NULL;
    }
    deal(search, rounds);
    const bool has_plenty = rank_count / 8 <= run->memory_limit / BITMAPS_IN_PLENTY &&
                            bfs_run_option_is(run, "bitmap", "auto");
    return has_plenty ? open_whole_bitmap(run) : open_divided_bitmap(search, rounds);
}
