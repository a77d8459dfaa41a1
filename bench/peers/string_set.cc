// The usual first solution: states are strings, and std::unordered_set holds the visited ones.
// Strings this short need no allocation of their own, and a child is copied only if it is new.
#include "peers/layered.hh"

#include <string>
#include <unordered_set>
#include <utility>

namespace {

using StringSet = std::unordered_set<std::string>;

bool explore_sliding(const peer_problem &problem, peer_layers *layers) {
    std::string start;
    for (unsigned cell = 0; cell < problem.cells; cell++) {
        start += static_cast<char>('0' + ((problem.start >> (4 * cell)) & 15));
    }
    const auto moves = [&](std::string &board, auto visit) {
        const size_t blank = board.find('0');
        for (unsigned move = 0; move < problem.degree[blank]; move++) {
            const size_t cell = problem.neighbours[blank][move];
            std::swap(board[blank], board[cell]);
            visit(board);
            std::swap(board[blank], board[cell]);
        }
    };
    return explore_layers(StringSet(), start, moves, layers);
}

// The parent's number is worked out once, so a dead end costs one bit test and no second set.
template <typename Visit>
void turn_wheels(const peer_problem &problem, std::string &code, Visit visit) {
    int number = 0;
    for (const char digit : code) {
        number = number * PEER_LOCK_DIGITS + (digit - '0');
    }
    int place = 1;
    for (auto wheel = code.rbegin(); wheel != code.rend(); ++wheel, place *= PEER_LOCK_DIGITS) {
        const char digit = *wheel;
        for (const int turned : {digit == '9' ? '0' : digit + 1, digit == '0' ? '9' : digit - 1}) {
            const int child = number + (turned - digit) * place;
            if (!peer_is_dead(&problem, static_cast<uint64_t>(child))) {
                *wheel = static_cast<char>(turned);
                visit(code);
            }
        }
        *wheel = digit;
    }
}

bool explore_lock(const peer_problem &problem, peer_layers *layers) {
    std::string start = std::to_string(problem.start);
    start.insert(0, problem.wheels - start.size(), '0');
    const auto moves = [&](std::string &code, auto visit) { turn_wheels(problem, code, visit); };
    return explore_layers(StringSet(), start, moves, layers);
}

} // namespace

#ifdef __clang__
const char peer_cxx_build[] = __VERSION__ ", " PEER_FLAGS;
#else
const char peer_cxx_build[] = "g++ " __VERSION__ ", " PEER_FLAGS;
#endif

bool peer_string_set(const peer_problem *problem, peer_layers *layers) {
    return problem->domain == PEER_SLIDING ? explore_sliding(*problem, layers)
                                           : explore_lock(*problem, layers);
}
