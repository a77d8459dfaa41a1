/* A step bottom-up: each unseen vertex looks for a parent in the frontier, and stops at the first.
 *
 * Most find one among their first few arcs, so the plain loop would spend its time on one cache
 * miss and one wrong guess a vertex. Here a chunk of vertices goes in rounds instead: each tries a
 * few arcs without a branch, and those that are still searching close ranks for the next round.
 */
#include "dirop/dirop.h"

#include "parts/rank_table.h"
#include "parts/vector.h"

enum {
    CHUNK_WORDS = 16,
    CHUNK_VERTICES = 64 * CHUNK_WORDS,
    LOOKAHEAD = 24, /* vertices between a prefetch and its use */
    ARCS_A_ROUND = 4,
    FEWEST_SHARED_WORDS = 512
};

typedef struct seeker {
    uint32_t vertex;
    uint32_t arc; /* the next to try */
    uint32_t end;
} seeker;

/* Lists the chunk's unseen vertices, and marks those without an arc in as seen. */
BFS_INLINE size_t list_seekers(const dirop_search *search, size_t first_word, size_t end_word,
                               seeker *seekers) {
    const uint32_t *starts = search->run->space->arcs_in.starts;
    size_t count = 0;
    for (size_t word = first_word; word < end_word; word++) {
        uint64_t hopeless = 0;
        for (uint64_t rest = ~search->seen[word]; rest != 0; rest &= rest - 1) {
            const uint32_t vertex = (uint32_t)(64 * word) + (uint32_t)__builtin_ctzll(rest);
            const seeker next = {vertex, starts[vertex], starts[vertex + 1]};
            seekers[count] = next;
            count += next.arc != next.end;
            hopeless |= (uint64_t)(next.arc == next.end) << (vertex % 64);
        }
        search->seen[word] |= hopeless;
    }
    return count;
}

/* Returns how many go on searching. A vertex with too few arcs left tries its last one again. */
BFS_INLINE size_t try_arcs(const dirop_search *search, seeker *seekers, size_t count,
                           uint32_t arc_count, uint8_t *restrict is_found) {
    const uint32_t *neighbours = search->run->space->arcs_in.neighbours;
    const uint64_t *frontier = search->fresh;
    size_t kept = 0;
    for (size_t index = 0; index < count; index++) {
        __builtin_prefetch(&neighbours[seekers[index + LOOKAHEAD].arc]);
        const seeker own = seekers[index];
        uint64_t hits = 0;
        for (uint32_t tried = 0; tried < arc_count; tried++) {
            const uint32_t arc = own.arc + tried < own.end ? own.arc + tried : own.end - 1;
            hits |= frontier[neighbours[arc] / 64] >> (neighbours[arc] % 64);
        }
        is_found[own.vertex % CHUNK_VERTICES] = hits & 1;
        seekers[kept] = (seeker){own.vertex, own.arc + arc_count, own.end};
        kept += ~hits & (own.arc + arc_count < own.end);
    }
    return kept;
}

/* Multiplying gathers the lowest bits of eight bytes in the highest byte. */
BFS_INLINE uint64_t pack_flags(const uint8_t *flags) {
    uint64_t bits = 0;
    for (size_t byte = 0; byte < 8; byte++) {
        uint64_t eight = 0;
        for (size_t flag = 0; flag < 8; flag++) {
            eight |= (uint64_t)flags[8 * byte + flag] << (8 * flag);
        }
        bits |= eight * UINT64_C(0x0102040810204080) >> 56 << (8 * byte);
    }
    return bits;
}

static void note_parents(const dirop_search *search, size_t word, uint64_t found) {
    const bfs_adjacency arcs = search->run->space->arcs_in;
    for (; found != 0; found &= found - 1) {
        const size_t vertex = 64 * word + (size_t)__builtin_ctzll(found);
        const uint32_t *parent = arcs.neighbours + arcs.starts[vertex];
        while (!bfs_bit_is_set(search->fresh, *parent)) {
            parent++;
        }
        search->parents[vertex] = *parent;
    }
}

BFS_INLINE void search_chunks(dirop_search *search) {
    uint64_t found_count = 0;
    seeker seekers[CHUNK_VERTICES + LOOKAHEAD] = {0};
    size_t first = 0;
    while ((first = __atomic_fetch_add(&search->next_chunk, CHUNK_WORDS, __ATOMIC_RELAXED)) <
               search->words &&
           bfs_keep_going(search->run)) {
        const size_t end =
            first + CHUNK_WORDS < search->words ? first + CHUNK_WORDS : search->words;
        uint8_t is_found[CHUNK_VERTICES] = {0};
        size_t count = list_seekers(search, first, end, seekers);
        count = try_arcs(search, seekers, count, 1, is_found);
        while (count > 0) {
            count = try_arcs(search, seekers, count, ARCS_A_ROUND, is_found);
        }
        for (size_t word = first; word < end; word++) {
            const uint64_t found = pack_flags(is_found + 64 * (word - first));
            search->spare[word] = found;
            search->seen[word] |= found;
            found_count += (uint64_t)__builtin_popcountll(found);
            if (search->parents != NULL) {
                note_parents(search, word, found);
            }
        }
    }
    __atomic_fetch_add(&search->layer_size, found_count, __ATOMIC_RELAXED);
}

static void search_share(void *context, unsigned share) {
    (void)share;
    search_chunks(context);
}

BFS_AVX2 static void search_share_avx2(void *context, unsigned share) {
    (void)share;
    search_chunks(context);
}

bool bfs_dirop_bottom_up(dirop_search *search) {
    bfs_run *run = search->run;
    search->next_chunk = 0;
    search->layer_size = 0;
    search->layer_arcs = 0;
    if (!bfs_share_work(run, search->words >= FEWEST_SHARED_WORDS,
                        search->uses_avx2 ? search_share_avx2 : search_share, search)) {
        return false;
    }
    uint64_t *spent = search->fresh;
    search->fresh = search->spare;
    search->spare = spent;
    search->is_queued = false;
    return true;
}
