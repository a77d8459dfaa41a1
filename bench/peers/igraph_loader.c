/* igraph reads an edge list into its indexed graph, and then searches it. */
#include "peers/peer.h"

#include <igraph/igraph.h>

const char peer_igraph_version[] = IGRAPH_VERSION;

static bool count_layers(const igraph_t *graph, peer_layers *layers) {
    igraph_vector_int_t starts;
    if (igraph_vector_int_init(&starts, 0) != IGRAPH_SUCCESS) {
        return false;
    }
    bool is_counted =
        igraph_bfs_simple(graph, 0, IGRAPH_ALL, NULL, &starts, NULL) == IGRAPH_SUCCESS;
    for (igraph_integer_t depth = 1; is_counted && depth < igraph_vector_int_size(&starts);
         depth++) {
        is_counted =
            peer_add_layer(layers, (uint64_t)(VECTOR(starts)[depth] - VECTOR(starts)[depth - 1]));
    }
    igraph_vector_int_destroy(&starts);
    return is_counted;
}

bool peer_igraph(const char *path, double *seconds, peer_layers *layers) {
    igraph_set_error_handler(igraph_error_handler_printignore);
    igraph_t graph;
    const double started = peer_now();
    FILE *file = fopen(path, "r");
    if (file == NULL) {
        return false;
    }
    const bool is_loaded =
        igraph_read_graph_edgelist(&graph, file, 0, IGRAPH_UNDIRECTED) == IGRAPH_SUCCESS;
    (void)fclose(file);
    *seconds = peer_now() - started;
    if (!is_loaded) {
        return false;
    }
    const bool is_counted = count_layers(&graph, layers);
    igraph_destroy(&graph);
    return is_counted;
}
