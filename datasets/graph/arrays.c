/* What a search bottom-up needs of a graph. It is worked out once, for all queries. */
#include "graph/graph.h"

enum {
    MOST_CANDIDATES = 16 /* a vertex with more predecessors than this is easy to reach anyway */
};

/* The one with the most arcs out. */
static uint32_t likely_parent(const graph_space *graph, uint32_t vertex) {
    const uint32_t *candidates = graph->backward.neighbours + graph->backward.starts[vertex];
    const uint32_t degree = graph_degree(&graph->backward, vertex);
    uint64_t best = 0;
    for (uint32_t index = 0; index < degree && index < MOST_CANDIDATES; index++) {
        const uint64_t rated =
            (uint64_t)graph_degree(&graph->forward, candidates[index]) << 32 | candidates[index];
        best = rated > best ? rated : best;
    }
    return (uint32_t)best;
}

bool bfs_graph_offer_arrays(bfs_loader *loader, graph_space *graph) {
    const uint32_t vertex_count = graph->listing->names.count;
    uint64_t *has_arcs_in = graph_allocate_bits(loader, vertex_count);
    uint32_t *likely_parents = bfs_graph_allocate(loader, vertex_count, sizeof *likely_parents);
    if (has_arcs_in == NULL || likely_parents == NULL) {
        return false;
    }
    for (uint32_t vertex = 0; vertex < vertex_count; vertex++) {
        if (graph_degree(&graph->backward, vertex) > 0) {
            graph_set_bit(has_arcs_in, vertex);
            likely_parents[vertex] = likely_parent(graph, vertex);
        }
    }
    graph->space.arcs_out = (bfs_adjacency){graph->forward.starts, graph->forward.neighbours};
    graph->space.arcs_in = (bfs_adjacency){graph->backward.starts, graph->backward.neighbours};
    graph->space.has_arcs_in = has_arcs_in;
    graph->space.likely_parents = likely_parents;
    return true;
}
