// The tuned solution: states are packed into the narrowest integer, and absl::flat_hash_set holds
// the visited ones. The set grows as ours does, or has room for all states from the start, or
// gives way to a set for each of the last layers.
#include "peers/layered.hh"
#include "peers/packed_moves.h"

#include <absl/base/config.h>
#include <absl/container/flat_hash_set.h>

#include <utility>

namespace {

enum class Memory {
    growing,
    reserved,
    last_layers
};

// Where every cycle is even, no move stays within a layer.
template <bool has_odd_cycles, typename State, typename Moves>
bool explore_last_layers(State start, Moves for_each_child, peer_layers *layers) {
    absl::flat_hash_set<State> previous;
    absl::flat_hash_set<State> current{start};
    while (!current.empty()) {
        if (!peer_add_layer(layers, current.size())) {
            return false;
        }
        absl::flat_hash_set<State> next;
        next.reserve(current.size());
        for (const State parent : current) {
            for_each_child(parent, [&](State child) {
                if (!previous.contains(child) && !(has_odd_cycles && current.contains(child))) {
                    next.insert(child);
                }
            });
        }
        previous = std::exchange(current, std::move(next));
    }
    return true;
}

template <typename State, bool has_odd_cycles, typename Moves>
bool explore_with(const peer_problem &problem, Memory memory, Moves moves, peer_layers *layers) {
    const auto start = static_cast<State>(problem.start);
    if (memory == Memory::last_layers) {
        return explore_last_layers<has_odd_cycles>(start, moves, layers);
    }
    absl::flat_hash_set<State> visited;
    visited.reserve(memory == Memory::reserved ? problem.state_bound : 0);
    return explore_layers(std::move(visited), start, moves, layers);
}

bool explore_sliding(const peer_problem &problem, Memory memory, peer_layers *layers) {
    const auto moves = [&](uint64_t board, auto visit) {
        const unsigned blank = packed_blank(board);
        for (unsigned move = 0; move < problem.degree[blank]; move++) {
            visit(packed_slide(board, blank, problem.neighbours[blank][move]));
        }
    };
    return explore_with<uint64_t, false>(problem, memory, moves, layers);
}

bool explore_lock(const peer_problem &problem, Memory memory, peer_layers *layers) {
    const auto moves = [&](uint32_t code, auto visit) {
        uint32_t rest = code;
        uint32_t place = 1;
        for (unsigned wheel = 0; wheel < problem.wheels; wheel++) {
            const uint32_t digit = rest % PEER_LOCK_DIGITS;
            for (const uint32_t child :
                 {packed_turn_up(code, digit, place), packed_turn_down(code, digit, place)}) {
                if (!peer_is_dead(&problem, child)) {
                    visit(child);
                }
            }
            rest /= PEER_LOCK_DIGITS;
            place *= PEER_LOCK_DIGITS;
        }
    };
    return explore_with<uint32_t, false>(problem, memory, moves, layers);
}

// The whole word is reversed once, and each flip takes its part of that.
bool explore_pancakes(const peer_problem &problem, Memory memory, peer_layers *layers) {
    const auto moves = [&](uint64_t stack, auto visit) {
        const uint64_t low_halves = 0x0F0F0F0F0F0F0F0F;
        const uint64_t reversed =
            __builtin_bswap64((stack & low_halves) << 4 | (stack >> 4 & low_halves));
        for (unsigned flipped = 2; flipped <= problem.cells; flipped++) {
            const unsigned spare_bits = 64 - 4 * flipped;
            visit((stack & ~(UINT64_MAX >> spare_bits)) | reversed >> spare_bits);
        }
    };
    return explore_with<uint64_t, true>(problem, memory, moves, layers);
}

bool explore(const peer_problem &problem, Memory memory, peer_layers *layers) {
    switch (problem.domain) {
    case PEER_SLIDING:
        return explore_sliding(problem, memory, layers);
    case PEER_LOCK:
        return explore_lock(problem, memory, layers);
    default:
        return explore_pancakes(problem, memory, layers);
    }
}

} // namespace

#ifdef ABSL_LTS_RELEASE_VERSION
#define TEXT_OF(token) #token
#define VALUE_OF(macro) TEXT_OF(macro)
const char peer_absl_version[] = VALUE_OF(ABSL_LTS_RELEASE_VERSION);
#else
const char peer_absl_version[] = "unreleased";
#endif

bool peer_absl(const peer_problem *problem, peer_layers *layers) {
    return explore(*problem, Memory::growing, layers);
}

bool peer_absl_reserved(const peer_problem *problem, peer_layers *layers) {
    return explore(*problem, Memory::reserved, layers);
}

bool peer_absl_layers(const peer_problem *problem, peer_layers *layers) {
    return explore(*problem, Memory::last_layers, layers);
}
