/* Rough costs for engines' plans. Only their order matters: `auto` compares them. */
#ifndef PARTS_COST_H
#define PARTS_COST_H

#include "bfsbench/engine.h"

#include <math.h>

/* Seconds to make all moves of this many states, at this many nanoseconds a move. */
static inline double bfs_cost_of_moves(const bfs_run *run, double states, double nanoseconds) {
    const double usual_degree = (double)run->space->max_degree * 0.75;
    const double most_plausible = 32; /* a graph's greatest degree says little about its mean */
    return states * (usual_degree < most_plausible ? usual_degree : most_plausible) * nanoseconds *
           1e-9;
}

/* Seconds for the system to supply this much zeroed memory. */
static inline double bfs_cost_of_memory(double bytes) {
    return bytes * 0.2e-9;
}

/* Nanoseconds that ranking adds to a move. */
static inline double bfs_cost_of_ranking(const bfs_space *space) {
    return space->state_is_rank ? 0 : 13;
}

/* Nanoseconds for a move that ends in a hash set of this many states: more as it outgrows caches.
 */
static inline double bfs_cost_of_hashing(double states) {
    return 12 + 2 * log2(fmax(states / 1e5, 1));
}

/* What the run's threads make of so many seconds on one. Short searches and maps gain nothing. */
static inline double bfs_cost_on_threads(const bfs_run *run, double seconds) {
    const double shortest = 0.02;
    if (run->threads == 1 || seconds < shortest || run->space->growth == BFS_GROWS_AS_A_MAP) {
        return seconds;
    }
    return shortest + (seconds - shortest) / (0.8 * run->threads);
}

/* Bytes a state that a queue engine spends on being able to return a path. */
static inline double bfs_trail_bytes_per_state(const bfs_run *run) {
    return bfs_query_needs_path(run->query) ? 12 : 0;
}

#endif
