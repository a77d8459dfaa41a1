/* The workloads, contenders and goals of `make peers`. */
#include "peers/tables.h"

#include <string.h>

const peer_workload peer_workloads[] = {
    {"tiny-puzzle", "sliding", "size=2x4", NULL, 0},
    {"tiny-lock", "lock", "wheels=4 dead-fraction=0.1", NULL, 0},
    {"puzzle-2x5", "sliding", "size=2x5", NULL, 0},
    {"lock-7", "lock", "wheels=7", NULL, 0},
    {"lock-7-dead", "lock", "wheels=7 dead-fraction=0.1", NULL, 0},
    {"puzzle-3x4", "sliding", "size=3x4", "absl,wave", 0},
    {"tiny-edges", "graph", "from=0", "igraph,loader", 15000},
    {"load-edges", "graph", "from=0", "igraph,loader", 15000000},
    {0},
};

const char peer_default_workloads[] = "puzzle-2x5,lock-7,lock-7-dead,puzzle-3x4,load-edges";
const char peer_tiny_workloads[] = "tiny-puzzle,tiny-lock,tiny-edges";

const peer_contender peer_contenders[] = {
    {"strings", "std::unordered_set of std::string", peer_string_set, false, NULL},
    {"absl", "absl::flat_hash_set of packed states", peer_absl, false, NULL},
    {"absl-reserved", "the same, with room for every state from the start", peer_absl_reserved,
     false, NULL},
    {"fused", "the loop of ring with the moves written into it", peer_fused_ring, false, NULL},
    {"list", "our engine", NULL, false, NULL},
    {"ring", "our engine", NULL, false, NULL},
    {"array", "our engine", NULL, false, NULL},
    {"bitset", "our engine", NULL, false, NULL},
    {"wave", "our engine", NULL, false, NULL},
    {"igraph", "igraph_read_graph_edgelist", NULL, true, peer_igraph},
    {"loader", "our reader of edge lists", NULL, true, NULL},
    {0},
};

const peer_goal peer_goals[] = {
    {"puzzle-2x5,lock-7,lock-7-dead", "list", "strings", PEER_SPEEDUP, 3},
    {"lock-7,lock-7-dead", "ring", "absl,absl-reserved", PEER_SPEEDUP, 2},
    {"lock-7,lock-7-dead", "bitset", "absl,absl-reserved", PEER_SPEEDUP, 10},
    {"lock-7,lock-7-dead,puzzle-3x4", "wave", "absl,absl-reserved", PEER_SPEEDUP, 80},
    {"puzzle-3x4", "wave", NULL, PEER_MEMORY, 64e6},
    {"puzzle-2x5,lock-7,lock-7-dead", "ring", "fused", PEER_OVERHEAD, 1.15},
    {"load-edges", "loader", "igraph", PEER_SPEEDUP, 1},
    {0},
};

bool peer_list_has(const char *list, const char *name) {
    if (list == NULL) {
        return true;
    }
    while (*list != '\0') {
        const size_t length = strcspn(list, ",");
        if (length == strlen(name) && strncmp(list, name, length) == 0) {
            return true;
        }
        list += length + (list[length] == ',');
    }
    return false;
}
