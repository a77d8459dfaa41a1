/* The engines against the plain search on seeded directed graphs. */
#include "check/toy.h"
#include "tests/every_engine.h"
#include "tests/testing.h"

#include <stdio.h>
#include <stdlib.h>

enum {
    SEEDS = 400,
    ONE_WAY_ENGINES = 5 /* list, ring, array, bitset and auto */
};

static void check_seeds(bfs_mode mode, bool has_max_depth) {
    for (uint64_t seed = 1; seed <= SEEDS; seed++) {
        bfs_toy *toy = bfs_toy_create(seed);
        char name[32];
        (void)snprintf(name, sizeof name, "seed %d", (int)seed);
        toy->query.mode = mode;
        toy->query.wants_path = seed % 7 != 0;
        toy->query.has_max_depth = has_max_depth;
        toy->query.max_depth = seed % 6;
        toy->query.has_horizon = seed % 11 < 3;
        toy->query.horizon = seed % 7;
        assert_true(assert_engines_match_reference(&toy->space, &toy->query, name) >=
                    ONE_WAY_ENGINES);
        free(toy);
    }
}

static void solves(void **state) {
    (void)state;
    check_seeds(BFS_SOLVE, false);
}

static void solves_within_a_depth(void **state) {
    (void)state;
    check_seeds(BFS_SOLVE, true);
}

static void explores(void **state) {
    (void)state;
    check_seeds(BFS_EXPLORE, false);
    check_seeds(BFS_EXPLORE, true);
}

typedef struct plain_side {
    const bfs_toy_rows *arcs;
    bool has[BFS_TOY_MAX_VERTICES];
    uint64_t queue[BFS_TOY_MAX_VERTICES];
    size_t head;
    size_t tail;
    char letter;
} plain_side;

static void plain_add(plain_side *side, uint64_t vertex) {
    side->has[vertex] = true;
    side->queue[side->tail++] = vertex;
}

/* True when the sides meet or this one runs out. */
static bool plain_layer(plain_side *own, const plain_side *other, bool waits, bfs_result *counts) {
    for (const size_t end = own->tail; own->head < end;) {
        const uint64_t vertex = own->queue[own->head++];
        if (waits && other->has[vertex]) {
            return true;
        }
        counts->expanded++;
        const uint32_t *row = &own->arcs->starts[vertex];
        counts->generated += row[1] - row[0];
        for (size_t arc = row[0]; arc < row[1]; arc++) {
            const uint64_t head = own->arcs->neighbours[arc];
            if (!own->has[head]) {
                plain_add(own, head);
            }
            if (!waits && other->has[head]) {
                return true;
            }
        }
    }
    return own->head == own->tail;
}

static bfs_result plain_bidir(const bfs_toy *toy, bool alternates, bool waits, char *letters) {
    plain_side sides[2] = {{.arcs = &toy->out, .letter = 'F'},
                           {.arcs = toy->space.undirected ? &toy->out : &toy->in, .letter = 'B'}};
    for (size_t index = 0; index < toy->query.start_count; index++) {
        plain_add(&sides[0], toy->sketch.starts.vertices[index]);
    }
    for (size_t index = 0; index < toy->query.goal_count; index++) {
        plain_add(&sides[1], toy->sketch.goals.vertices[index]);
    }
    bfs_result counts = {0};
    size_t own = 1;
    do {
        own = alternates ? 1 - own : sides[1].tail - sides[1].head < sides[0].tail - sides[0].head;
        *letters++ = sides[own].letter;
    } while (!plain_layer(&sides[own], &sides[1 - own], waits, &counts));
    letters[-1] = '\0'; /* the last layer is never complete */
    for (size_t vertex = 0; vertex < BFS_TOY_MAX_VERTICES; vertex++) {
        counts.states += sides[0].has[vertex] || sides[1].has[vertex];
    }
    return counts;
}

static void bidir_counts_as_if_it_took_one_state_at_a_time(void **state) {
    (void)state;
    const char *const engines[] = {"bidir", "bidir:policy=alternate", "bidir:goal-test=expand",
                                   "bidir:policy=alternate,goal-test=expand"};
    const bfs_limits limits = {.size = sizeof limits, .bytes = 1 << 24};
    size_t compared = 0;
    for (uint64_t seed = 0; seed < 4 * (uint64_t)SEEDS; seed++) {
        bfs_toy *toy = bfs_toy_create(seed / 4);
        bfs_result result;
        bfs_search(engines[seed % 4], &toy->space, &toy->query, &limits, &result);
        if (result.backward_layers.count > 0) {
            char letters[2 * BFS_TOY_MAX_VERTICES];
            const bfs_result expected = plain_bidir(toy, seed % 2 == 1, seed % 4 >= 2, letters);
            assert_string_equal(result.sides, letters);
            assert_int_equal(result.expanded, expected.expanded);
            assert_int_equal(result.generated, expected.generated);
            assert_int_equal(result.states, expected.states);
            compared++;
        }
        bfs_result_release(&result);
        free(toy);
    }
    assert_true(compared > SEEDS);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(solves),
        cmocka_unit_test(solves_within_a_depth),
        cmocka_unit_test(explores),
        cmocka_unit_test(bidir_counts_as_if_it_took_one_state_at_a_time),
    };
    return cmocka_run_group_tests_name("random graphs", tests, NULL, NULL);
}
