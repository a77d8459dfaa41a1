/* A path that is found while the limits still hold. */
#include "parts/path.h"

#include <string.h>

bfs_word *bfs_path_begin(bfs_run *run, uint64_t distance) {
    if (run->result->status == BFS_DEPTH_LIMIT) { /* the goal lies in the limit's own layer */
        run->result->status = BFS_RUNNING;
    }
    if (run->result->status != BFS_RUNNING) {
        return NULL;
    }
    if (!run->query->wants_path) {
        return bfs_solved(run, distance);
    }
    return bfs_allocate(run, BFS_MEMORY_PARENTS, distance + 1,
                        run->space->state_words * sizeof(bfs_word));
}

void bfs_path_finish(bfs_run *run, const bfs_word *states, uint64_t distance) {
    bfs_word *path = run->result->status == BFS_RUNNING ? bfs_solved(run, distance) : NULL;
    if (path != NULL) {
        memcpy(path, states, (distance + 1) * run->space->state_words * sizeof *path);
    }
}
