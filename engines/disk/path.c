/* Paths of `disk`: from the goal back, each layer is expanded again until a parent turns up. That
 * needs no predecessors, and costs a fraction of the search, since nothing is sorted. */
#include "disk/disk.h"

#include "parts/batch.h"
#include "parts/path.h"
#include "parts/state.h"

static bool find_among_parents(disk_search *disk, size_t count, bfs_word *parent) {
    const bfs_space *space = disk->run->space;
    const size_t words = space->state_words;
    const bfs_query wanted = {.size = sizeof wanted, .goals = parent + words, .goal_count = 1};
    const bfs_children *children = &disk->shares->children;
    for (size_t done = 0; done < count;) {
        const bfs_word *parents = disk->shares->parents + done * words;
        const size_t taken = space->expand(space, parents, count - done, children);
        const size_t child =
            bfs_find_goal(space, &wanted, children->states, children->starts[taken]);
        if (child < children->starts[taken]) {
            bfs_state_copy(parent, parents + bfs_parent_of(children, child, 0) * words, words);
            return true;
        }
        done += taken;
    }
    return false;
}

/* Writes to `parent` a state of the layer with a move to the state that lies after it. */
static bool find_parent(disk_search *disk, const disk_list *layer, bfs_word *parent) {
    disk_stream *stream = bfs_disk_read(&disk->store, &disk->decoder, layer, 1);
    bool is_found = false;
    for (size_t count = 1; stream != NULL && !is_found && count > 0;) {
        count = bfs_disk_take_states(disk, stream, disk->shares);
        is_found = find_among_parents(disk, count, parent);
    }
    bfs_disk_close_stream(stream);
    return bfs_keep_going(disk->run) &&
           (is_found || bfs_stop(disk->run, BFS_ERROR, "a state of the path has no parent"));
}

void bfs_disk_conclude(disk_search *disk) {
    bfs_run *run = disk->run;
    const uint64_t distance = bfs_covered_depth(run->result);
    const size_t words = run->space->state_words;
    bfs_free(run, disk->shares->keys); /* nothing more is sorted */
    disk->shares->keys = NULL;
    bfs_word *path = bfs_path_begin(run, distance);
    if (path == NULL) {
        return;
    }
    bfs_state_copy(path + distance * words, disk->goal, words);
    for (uint64_t depth = distance; depth-- > 0;) {
        if (!find_parent(disk, &disk->layers.items[depth], path + depth * words)) {
            return;
        }
    }
    bfs_path_finish(run, path, distance);
}
