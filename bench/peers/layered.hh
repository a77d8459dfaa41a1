// The textbook search that the C++ peers share: a visited set, and a vector for each of two layers.
#ifndef PEERS_LAYERED_HH
#define PEERS_LAYERED_HH

#include "peers/peer.h"

#include <vector>

// `for_each_child(state, visit)` may change the state as it goes, if it restores it.
template <typename Set, typename Moves>
bool explore_layers(Set visited, const typename Set::value_type &start, Moves for_each_child,
                    peer_layers *layers) {
    using State = typename Set::value_type;
    std::vector<State> current{start};
    std::vector<State> next;
    visited.insert(start);
    while (!current.empty()) {
        if (!peer_add_layer(layers, current.size())) {
            return false;
        }
        for (State &parent : current) {
            for_each_child(parent, [&](const State &child) {
                if (visited.insert(child).second) {
                    next.push_back(child);
                }
            });
        }
        current.swap(next);
        next.clear();
    }
    return true;
}

#endif
