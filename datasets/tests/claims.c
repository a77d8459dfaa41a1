/* The claims of a space about its ranks and moves. */
#include "tests/claims.h"
#include "tests/testing.h"

#include "parts/rank_table.h"

#include <string.h>

void assert_ranks_hold(const bfs_space *space, const bfs_word *states, size_t count) {
    if (space->rank_count == 0) {
        return;
    }
    const size_t state_bytes = space->state_words * sizeof *states;
    uint64_t *buffer = test_calloc(count + 1, sizeof *buffer);
    const uint64_t *ranks = bfs_ranks_of(space, states, count, buffer);
    for (size_t index = 0; index < count; index++) {
        assert_true(ranks[index] < space->rank_count);
    }
    if (space->state_is_rank) {
        assert_int_equal(space->state_words, 1);
    } else {
        bfs_word *again = test_calloc(count + 1, state_bytes);
        space->unrank(space, ranks, count, again);
        assert_memory_equal(again, states, count * state_bytes);
        test_free(again);
    }
    test_free(buffer);
}

static bool leads_to(const bfs_space *space, bfs_expand_function *expand, const bfs_word *from,
                     const bfs_word *to, bfs_word *scratch) {
    const bfs_query wanted = {.goals = to, .goal_count = 1};
    const size_t count = bfs_expand_one(space, expand, from, scratch);
    return bfs_find_goal(space, &wanted, scratch, count) < count;
}

static void assert_mirrored(const bfs_space *space, bfs_expand_function *there,
                            bfs_expand_function *back, const bfs_word *state, bfs_word *scratch) {
    bfs_word *next = scratch + space->max_degree * space->state_words;
    const size_t count = bfs_expand_one(space, there, state, next);
    assert_in_range(count, 0, space->max_degree);
    for (size_t index = 0; index < count; index++) {
        assert_true(leads_to(space, back, next + index * space->state_words, state, scratch));
    }
}

static void assert_named(const bfs_space *space, const bfs_word *state, bfs_word *children) {
    char name[8];
    const int length = space->state_name(space, state, name, sizeof name);
    assert_int_equal(strlen(name), length < (int)sizeof name ? length : (int)sizeof name - 1);
    const size_t count = bfs_expand_one(space, space->expand, state, children);
    for (size_t index = 0; index < count; index++) {
        assert_true(space->move_name(space, state, children + index * space->state_words, name,
                                     sizeof name) > 0);
    }
}

static void assert_batches_equal_singles(const bfs_space *space, const bfs_word *states,
                                         size_t count, bfs_word *scratch) {
    const size_t words = space->state_words;
    const bfs_children batch = {.states =
                                    test_calloc(space->max_degree + 20, words * sizeof *states),
                                .capacity = space->max_degree + 20,
                                .starts = test_calloc(count + 1, sizeof(uint32_t))};
    for (size_t done = 0; done < count;) {
        const size_t taken = space->expand(space, states + done * words, count - done, &batch);
        assert_in_range(taken, 1, count - done);
        for (size_t parent = 0; parent < taken; parent++, done++) {
            const size_t degree =
                bfs_expand_one(space, space->expand, states + done * words, scratch);
            assert_int_equal(batch.starts[parent + 1] - batch.starts[parent], degree);
            assert_memory_equal(batch.states + batch.starts[parent] * words, scratch,
                                degree * words * sizeof *scratch);
        }
    }
    test_free(batch.states);
    test_free(batch.starts);
}

void assert_moves_hold(const bfs_space *space, const bfs_word *states, size_t count) {
    bfs_expand_function *predecessors = bfs_space_predecessors(space);
    bfs_word *scratch =
        test_calloc(2 * space->max_degree + 1, space->state_words * sizeof *scratch);
    assert_batches_equal_singles(space, states, count, scratch);
    for (size_t index = 0; index < count; index++) {
        const bfs_word *state = states + index * space->state_words;
        assert_named(space, state, scratch);
        if (predecessors != NULL) {
            assert_mirrored(space, space->expand, predecessors, state, scratch);
            assert_mirrored(space, predecessors, space->expand, state, scratch);
        }
    }
    test_free(scratch);
}
