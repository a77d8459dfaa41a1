/* Seeded random graphs. */
#include "check/toy.h"

#include "bfsbench/random.h"

enum {
    MOST_LISTED_ENDS = 3,
    GOAL_SPACING = 53,
    SMALL_VERTICES = 62
};

static void pick_ends(bfs_random *random, size_t vertices, bfs_toy_ends *ends) {
    const uint64_t most = vertices < MOST_LISTED_ENDS ? vertices : MOST_LISTED_ENDS;
    const uint64_t first =
        bfs_random_below(random, 2) == 0 ? 0 : bfs_random_below(random, vertices);
    ends->count = 1 + bfs_random_below(random, most);
    for (size_t index = 0; index < ends->count; index++) {
        ends->vertices[index] = (uint16_t)((first + index) % vertices);
    }
}

static void spread_goals(bfs_sketch *sketch) {
    size_t vertex = sketch->goals.vertices[0] % GOAL_SPACING;
    for (sketch->goals.count = 0; vertex < sketch->vertex_count; vertex += GOAL_SPACING) {
        sketch->goals.vertices[sketch->goals.count++] = (uint16_t)vertex;
    }
}

void bfs_sketch_at_random(bfs_sketch *sketch, uint64_t seed, size_t most_vertices) {
    static const uint64_t times_in_eight[BFS_TOY_TRAIT_COUNT] = {
        [BFS_TOY_RANKS] = 7,         [BFS_TOY_PREDECESSORS] = 7, [BFS_TOY_UNDIRECTED] = 1,
        [BFS_TOY_GOAL_FUNCTION] = 2, [BFS_TOY_HIGH_BITS] = 2,    [BFS_TOY_ADJACENCY] = 1};
    bfs_random random = {seed};
    const size_t vertices = 1 + bfs_random_below(&random, most_vertices);
    sketch->vertex_count = vertices;
    sketch->state_words = 1 + bfs_random_below(&random, BFS_TOY_MAX_WORDS);
    for (size_t trait = 0; trait < BFS_TOY_TRAIT_COUNT; trait++) {
        sketch->has[trait] = bfs_random_below(&random, 8) < times_in_eight[trait];
    }
    sketch->arc_count = bfs_random_below(&random, 4 * vertices);
    for (size_t arc = 0; arc < sketch->arc_count; arc++) {
        sketch->arcs[arc].tail = (uint16_t)bfs_random_below(&random, vertices);
        sketch->arcs[arc].head = (uint16_t)bfs_random_below(&random, vertices);
    }
    pick_ends(&random, vertices, &sketch->starts);
    pick_ends(&random, vertices, &sketch->goals);
    if (sketch->has[BFS_TOY_GOAL_FUNCTION]) {
        spread_goals(sketch);
    }
}

bfs_toy *bfs_toy_create(uint64_t seed) {
    bfs_sketch sketch;
    bfs_sketch_at_random(&sketch, seed, seed % 4 == 0 ? BFS_TOY_MAX_VERTICES : SMALL_VERTICES);
    return bfs_toy_build(&sketch);
}
