/* Seeded random graphs as spaces. */
#include "tests/toy_space.h"

#include "bfsbench/random.h"

#include <stdlib.h>
#include <string.h>

static void make_state(const bfs_space *space, uint64_t vertex, bfs_word *state) {
    memset(state, 0, space->state_words * sizeof *state);
    state[space->state_words - 1] = vertex;
}

static size_t follow(const bfs_space *space, const toy_arcs *arcs, const bfs_word *parent,
                     bfs_word *children) {
    const uint64_t vertex = parent[space->state_words - 1];
    for (size_t arc = 0; arc < arcs->degree[vertex]; arc++) {
        make_state(space, arcs->heads[vertex][arc], children + arc * space->state_words);
    }
    return arcs->degree[vertex];
}

static size_t children_of(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    return follow(space, &((const toy_space *)space)->out, parent, children);
}

static size_t parents_of(const bfs_space *space, const bfs_word *child, bfs_word *parents) {
    return follow(space, &((const toy_space *)space)->in, child, parents);
}

static size_t expand(const bfs_space *space, const bfs_word *parents, size_t count,
                     const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, children_of);
}

static size_t predecessors(const bfs_space *space, const bfs_word *parents, size_t count,
                           const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, parents_of);
}

static void rank(const bfs_space *space, const bfs_word *states, size_t count, uint64_t *ranks) {
    for (size_t index = 0; index < count; index++) {
        ranks[index] = states[(index + 1) * space->state_words - 1];
    }
}

static void unrank(const bfs_space *space, const uint64_t *ranks, size_t count, bfs_word *states) {
    for (size_t index = 0; index < count; index++) {
        make_state(space, ranks[index], states + index * space->state_words);
    }
}

static bool is_rare(const bfs_space *space, const bfs_query *query, const bfs_word *state) {
    (void)query;
    return state[space->state_words - 1] % 53 == 7;
}

static void add_arcs(toy_space *toy, bfs_random *random, uint64_t vertices) {
    for (uint64_t left = bfs_random_below(random, 4 * vertices); left > 0; left--) {
        const uint16_t tail = (uint16_t)bfs_random_below(random, vertices);
        const uint16_t head = (uint16_t)bfs_random_below(random, vertices);
        if (toy->out.degree[tail] < TOY_MAX_DEGREE && toy->in.degree[head] < TOY_MAX_DEGREE) {
            toy->out.heads[tail][toy->out.degree[tail]++] = head;
            toy->in.heads[head][toy->in.degree[head]++] = tail;
        }
    }
}

static size_t pick_ends(const bfs_space *space, bfs_random *random, bfs_word *states) {
    const size_t count = 1 + bfs_random_below(random, TOY_MAX_ENDS);
    const uint64_t first =
        bfs_random_below(random, 2) * bfs_random_below(random, space->rank_count);
    for (size_t index = 0; index < count; index++) {
        make_state(space, (first + index) % space->rank_count, states + index * space->state_words);
    }
    return count;
}

toy_space *toy_space_create(uint64_t seed) {
    toy_space *toy = calloc(1, sizeof *toy);
    if (toy == NULL) {
        abort();
    }
    bfs_random random = {seed};
    const uint64_t range = seed % 4 == 0 ? TOY_MAX_VERTICES - TOY_MAX_ENDS : 60;
    const uint64_t vertices = TOY_MAX_ENDS + bfs_random_below(&random, range);
    toy->space = (bfs_space){
        .size = sizeof(bfs_space),
        .state_words = 1 + bfs_random_below(&random, TOY_MAX_WORDS),
        .max_degree = TOY_MAX_DEGREE,
        .state_bound = (double)vertices,
        .expand = expand,
        .predecessors = predecessors,
        .rank_count = vertices,
        .rank = rank,
        .unrank = unrank,
    };
    add_arcs(toy, &random, vertices);
    toy->query = (bfs_query){.size = sizeof(bfs_query), .starts = toy->starts, .goals = toy->goals};
    toy->query.start_count = pick_ends(&toy->space, &random, toy->starts);
    toy->query.goal_count = pick_ends(&toy->space, &random, toy->goals);
    if (seed % 5 == 0) {
        toy->query.is_goal = is_rare;
        toy->query.goal_count = 0;
    }
    return toy;
}
