/* Goals and paths of `wave`.
 *
 * In an undirected space the neighbours of a state at depth d lie at d - 1, d or d + 1, so the
 * depth modulo 3 tells which of them is a step back.
 */
#include "wave/wave.h"

#include "parts/rank_table.h"
#include "parts/state.h"

static bool has_depth(const wave_search *wave, uint64_t position, uint64_t depth) {
    const uint64_t residue = (bfs_bit_is_set(wave->residues[0], position) ? 1U : 0U) +
                             (bfs_bit_is_set(wave->residues[1], position) ? 2U : 0U);
    return bfs_bit_is_set(wave->seen, position) && residue == depth % 3;
}

static void walk_back(wave_search *wave, const bfs_word *goal, bfs_word *path) {
    const bfs_space *space = wave->run->space;
    const size_t words = space->state_words;
    bfs_word *neighbours = wave->children.states;
    bfs_state_copy(path + wave->depth * words, goal, words);
    for (uint64_t depth = wave->depth; depth > 0; depth--) {
        const size_t count = bfs_expand_one(space, space->expand, path + depth * words, neighbours);
        wave->map->locate(space, neighbours, count, wave->positions);
        size_t back = 0;
        while (back + 1 < count && !has_depth(wave, wave->positions[back], depth - 1)) {
            back++;
        }
        bfs_state_copy(path + (depth - 1) * words, neighbours + back * words, words);
    }
}

static bool is_reached(const wave_search *wave, const bfs_word *state) {
    const bfs_space *space = wave->run->space;
    if (wave->map->holds != NULL && !wave->map->holds(space, state)) {
        return false;
    }
    wave->map->locate(space, state, 1, wave->positions);
    return bfs_bit_is_set(wave->seen, wave->positions[0]);
}

bool bfs_wave_test_goals(wave_search *wave) {
    const bfs_query *query = wave->run->query;
    for (size_t index = 0; query->mode == BFS_SOLVE && index < query->goal_count; index++) {
        const bfs_word *goal = query->goals + index * wave->run->space->state_words;
        if (is_reached(wave, goal)) {
            bfs_word *path = bfs_solved(wave->run, wave->depth);
            if (path != NULL) {
                walk_back(wave, goal, path);
            }
            return false;
        }
    }
    return true;
}
