/* From a sketch to a space. */
#include "check/toy.h"

#include <stdlib.h>
#include <string.h>

static void make_state(const bfs_space *space, uint64_t vertex, bfs_word *state) {
    memset(state, 0, space->state_words * sizeof *state);
    state[space->state_words - 1] = vertex << ((const bfs_toy *)space)->shift;
}

static uint64_t vertex_of(const bfs_space *space, const bfs_word *state) {
    return state[space->state_words - 1] >> ((const bfs_toy *)space)->shift;
}

static size_t follow(const bfs_space *space, const bfs_toy_rows *rows, const bfs_word *parent,
                     bfs_word *children) {
    const uint32_t *row = &rows->starts[vertex_of(space, parent)];
    for (size_t arc = row[0]; arc < row[1]; arc++) {
        make_state(space, rows->neighbours[arc], children + (arc - row[0]) * space->state_words);
    }
    return row[1] - row[0];
}

static size_t children_of(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    return follow(space, &((const bfs_toy *)space)->out, parent, children);
}

static size_t parents_of(const bfs_space *space, const bfs_word *child, bfs_word *parents) {
    return follow(space, &((const bfs_toy *)space)->in, child, parents);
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
        ranks[index] = vertex_of(space, states + index * space->state_words);
    }
}

static void unrank(const bfs_space *space, const uint64_t *ranks, size_t count, bfs_word *states) {
    for (size_t index = 0; index < count; index++) {
        make_state(space, ranks[index], states + index * space->state_words);
    }
}

static bool has_vertex(const bfs_toy_ends *ends, uint64_t vertex) {
    bool is_listed = false;
    for (size_t index = 0; index < ends->count; index++) {
        is_listed |= ends->vertices[index] == vertex;
    }
    return is_listed;
}

void bfs_toy_ends_add(bfs_toy_ends *ends, uint16_t vertex) {
    if (!has_vertex(ends, vertex)) {
        ends->vertices[ends->count++] = vertex;
    }
}

static bool is_goal(const bfs_space *space, const bfs_query *query, const bfs_word *state) {
    (void)query;
    return has_vertex(&((const bfs_toy *)space)->sketch.goals, vertex_of(space, state));
}

/* A counting sort, whose first pass counts two places on and whose second fills from one place on,
 * which leaves each start where it belongs. Returns the greatest degree. */
static size_t fill_rows(const bfs_sketch *sketch, bool is_reversed, bfs_toy_rows *rows) {
    const size_t ways = sketch->has[BFS_TOY_UNDIRECTED] ? 2 : 1;
    size_t greatest = 1;
    for (int pass = 0; pass < 2; pass++) {
        for (size_t index = 0; index < ways * sketch->arc_count; index++) {
            const bfs_toy_arc arc = sketch->arcs[index / ways];
            const bool is_turned = is_reversed != (index % ways == 1);
            uint32_t *row = &rows->starts[is_turned ? arc.head : arc.tail];
            if (pass == 1) {
                rows->neighbours[row[1]++] = is_turned ? arc.tail : arc.head;
            } else if (++row[2] > greatest) {
                greatest = row[2];
            }
        }
        for (size_t vertex = 0; pass == 0 && vertex < sketch->vertex_count; vertex++) {
            rows->starts[vertex + 2] += rows->starts[vertex + 1];
        }
    }
    return greatest;
}

static void offer_adjacency(bfs_toy *toy) {
    for (size_t vertex = 0; vertex < toy->sketch.vertex_count; vertex++) {
        if (toy->in.starts[vertex] < toy->in.starts[vertex + 1]) {
            toy->has_arcs_in[vertex / 64] |= UINT64_C(1) << (vertex % 64);
            toy->likely_parents[vertex] = toy->in.neighbours[toy->in.starts[vertex]];
        }
    }
    toy->shift = 0;
    toy->space.state_words = 1;
    toy->space.state_is_rank = true;
    toy->space.rank_count = toy->sketch.vertex_count;
    toy->space.arcs_out = (bfs_adjacency){toy->out.starts, toy->out.neighbours};
    toy->space.arcs_in = (bfs_adjacency){toy->in.starts, toy->in.neighbours};
    toy->space.has_arcs_in = toy->has_arcs_in;
    toy->space.likely_parents = toy->likely_parents;
}

static void build_space(bfs_toy *toy) {
    const bfs_sketch *sketch = &toy->sketch;
    const size_t out_degree = fill_rows(sketch, false, &toy->out);
    const size_t in_degree = fill_rows(sketch, true, &toy->in);
    toy->shift = sketch->has[BFS_TOY_HIGH_BITS] ? 48 : 0;
    toy->space = (bfs_space){
        .size = sizeof(bfs_space),
        .state_words = sketch->state_words,
        .max_degree = out_degree > in_degree ? out_degree : in_degree,
        .state_bound = (double)sketch->vertex_count,
        .expand = expand,
        .undirected = sketch->has[BFS_TOY_UNDIRECTED],
        .predecessors = sketch->has[BFS_TOY_PREDECESSORS] ? predecessors : NULL,
    };
    if (sketch->has[BFS_TOY_ADJACENCY]) {
        offer_adjacency(toy);
    } else if (sketch->has[BFS_TOY_RANKS]) {
        toy->space.rank_count = sketch->vertex_count;
        toy->space.rank = rank;
        toy->space.unrank = unrank;
    }
}

static size_t make_ends(const bfs_space *space, const bfs_toy_ends *ends, bfs_word *states) {
    for (size_t index = 0; index < ends->count; index++) {
        make_state(space, ends->vertices[index], states + index * space->state_words);
    }
    return ends->count;
}

bfs_toy *bfs_toy_build(const bfs_sketch *sketch) {
    bfs_toy *toy = calloc(1, sizeof *toy);
    if (toy == NULL) {
        return NULL;
    }
    toy->sketch = *sketch;
    build_space(toy);
    toy->query = (bfs_query){.size = sizeof(bfs_query), .starts = toy->starts, .goals = toy->goals};
    toy->query.start_count = make_ends(&toy->space, &sketch->starts, toy->starts);
    if (sketch->has[BFS_TOY_GOAL_FUNCTION]) {
        toy->query.is_goal = is_goal;
    } else {
        toy->query.goal_count = make_ends(&toy->space, &sketch->goals, toy->goals);
    }
    return toy;
}
