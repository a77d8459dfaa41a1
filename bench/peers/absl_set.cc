// The tuned solution: states are packed into the narrowest integer, and absl::flat_hash_set holds
// the visited ones. The set either grows, as ours does, or has room for all states from the start.
#include "peers/layered.hh"
#include "peers/packed_moves.h"

#include <absl/base/config.h>
#include <absl/container/flat_hash_set.h>

namespace {

bool explore_sliding(const peer_problem &problem, size_t room, peer_layers *layers) {
    absl::flat_hash_set<uint64_t> visited;
    visited.reserve(room);
    const auto moves = [&](uint64_t board, auto visit) {
        const unsigned blank = packed_blank(board);
        for (unsigned move = 0; move < problem.degree[blank]; move++) {
            visit(packed_slide(board, blank, problem.neighbours[blank][move]));
        }
    };
    return explore_layers(std::move(visited), problem.start, moves, layers);
}

bool explore_lock(const peer_problem &problem, size_t room, peer_layers *layers) {
    absl::flat_hash_set<uint32_t> visited;
    visited.reserve(room);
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
    return explore_layers(std::move(visited), static_cast<uint32_t>(problem.start), moves, layers);
}

bool explore(const peer_problem &problem, size_t room, peer_layers *layers) {
    return problem.domain == PEER_SLIDING ? explore_sliding(problem, room, layers)
                                          : explore_lock(problem, room, layers);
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
    return explore(*problem, 0, layers);
}

bool peer_absl_reserved(const peer_problem *problem, peer_layers *layers) {
    return explore(*problem, problem->state_bound, layers);
}
