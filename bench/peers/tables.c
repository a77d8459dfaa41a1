/* The workloads, contenders and goals of `make peers`. */
#include "peers/tables.h"

#include <string.h>

const peer_workload peer_workloads[] = {
    {"tiny-puzzle", "sliding", "size=2x4", NULL},
    {"tiny-lock", "lock", "wheels=4 dead-fraction=0.1", NULL},
    {"puzzle-2x5", "sliding", "size=2x5", NULL},
    {"lock-7", "lock", "wheels=7", NULL},
    {"lock-7-dead", "lock", "wheels=7 dead-fraction=0.1", NULL},
    {"puzzle-3x4", "sliding", "size=3x4", "absl,wave"},
    {0},
};

const char peer_default_workloads[] = "puzzle-2x5,lock-7,lock-7-dead,puzzle-3x4";

const peer_contender peer_contenders[] = {
    {"strings", "std::unordered_set of std::string", peer_string_set},
    {"absl", "absl::flat_hash_set of packed states", peer_absl},
    {"absl-reserved", "the same, with room for every state from the start", peer_absl_reserved},
    {"fused", "the loop of ring with the moves written into it", peer_fused_ring},
    {"list", "our engine", NULL},
    {"ring", "our engine", NULL},
    {"array", "our engine", NULL},
    {"bitset", "our engine", NULL},
    {"wave", "our engine", NULL},
    {0},
};

const peer_goal peer_goals[] = {
    {"puzzle-2x5,lock-7,lock-7-dead", "list", "strings", PEER_SPEEDUP, 3},
    {"lock-7,lock-7-dead", "ring", "absl,absl-reserved", PEER_SPEEDUP, 2},
    {"lock-7,lock-7-dead", "bitset", "absl,absl-reserved", PEER_SPEEDUP, 10},
    {"lock-7,lock-7-dead,puzzle-3x4", "wave", "absl,absl-reserved", PEER_SPEEDUP, 80},
    {"puzzle-3x4", "wave", NULL, PEER_MEMORY, 64e6},
    {"puzzle-2x5,lock-7,lock-7-dead", "ring", "fused", PEER_OVERHEAD, 1.15},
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
