/* Which process owns a rank, and where in its bitmap the bit lies.
 *
 * A parcel is a range of ranks, so a move that changes a rank only a little needs no mail. Parcels
 * are dealt like cards, each round from a player that a hash picks. So all hold equally many, and
 * no pattern in the ranks favours one. Parcels of other processes all map to one that stays blank:
 * their children then pass the sieve without a test of their own.
 */
#include "mpi/mpi.h"

enum {
    USUAL_PARCELS = 4096,
    PARCELS_A_PROCESS = 64 /* with fewer, layers would fall unevenly */
};

static void deal(mpi_search *search, uint64_t rounds) {
    const unsigned players = search->cluster->process_count;
    for (uint64_t round = 0; round < rounds; round++) {
        const uint64_t first_player = XXH3_64bits(&round, sizeof round) % players;
        for (unsigned card = 0; card < players; card++) {
            const uint64_t parcel = round * players + card;
            const uint32_t owner = (uint32_t)((first_player + card) % players);
            const uint64_t place = owner == search->cluster->process ? round : rounds;
            search->parcel_owners[parcel] = owner;
            search->parcels.offsets[parcel] = (place - parcel) << search->parcels.shift;
        }
    }
}

uint64_t *bfs_mpi_deal_ranks(mpi_search *search) {
    bfs_run *run = search->run;
    const uint64_t rank_count = run->space->rank_count;
    const uint64_t players = search->cluster->process_count;
    if (players == 1) {
        return bfs_allocate(run, BFS_MEMORY_VISITED, rank_count / 64 + 1, sizeof(uint64_t));
    }
    const unsigned shift =
        bfs_parcel_shift(rank_count, USUAL_PARCELS + PARCELS_A_PROCESS * players);
    const uint64_t rounds = (rank_count >> shift) / players + 1;
    search->parcels.shift = shift;
    search->parcels.offsets =
        bfs_allocate(run, BFS_MEMORY_OTHER, rounds * players, sizeof(uint64_t));
    search->parcel_owners = bfs_allocate(run, BFS_MEMORY_OTHER, rounds * players, sizeof(uint32_t));
    if (search->parcels.offsets == NULL || search->parcel_owners == NULL) {
        return NULL;
    }
    deal(search, rounds);
    return bfs_allocate(run, BFS_MEMORY_VISITED, rounds + 1, ((size_t)1 << shift) / 8);
}
