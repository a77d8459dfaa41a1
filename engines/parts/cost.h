/* Rough costs for engines' plans. Only their order matters: `auto` compares them. */
#ifndef PARTS_COST_H
#define PARTS_COST_H

#include "bfsbench/engine.h"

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
    return space->state_is_rank ? 0 : 12;
}

/* Bytes a state that a queue engine spends on being able to return a path. */
static inline double bfs_trail_bytes_per_state(const bfs_run *run) {
    return run->query->wants_path && run->query->mode == BFS_SOLVE ? 12 : 0;
}

#endif
