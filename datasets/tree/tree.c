/* The tree as a space: a state is a node's number, and a move goes down to a child. */
#include "tree/tree.h"

#include <inttypes.h>

BFS_INLINE size_t children_of(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    const uint32_t *first = ((const binary_tree *)space)->first_child + *parent;
    children[0] = first[0];
    children[1] = (bfs_word)first[0] + 1;
    return first[1] - first[0];
}

BFS_INLINE size_t parent_of(const bfs_space *space, const bfs_word *child, bfs_word *parents) {
    parents[0] = ((const binary_tree *)space)->nodes[*child].slot / 2;
    return *child != 0;
}

static size_t expand(const bfs_space *space, const bfs_word *parents, size_t count,
                     const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, children_of);
}

static size_t predecessors(const bfs_space *space, const bfs_word *states, size_t count,
                           const bfs_children *parents) {
    return bfs_expand_each(space, states, count, parents, parent_of);
}

static int move_name(const bfs_space *space, const bfs_word *parent, const bfs_word *child,
                     char *text, size_t capacity) {
    (void)parent;
    const bool is_right = ((const binary_tree *)space)->nodes[*child].slot % 2 != 0;
    return snprintf(text, capacity, "%s", is_right ? "R" : "L");
}

/* Values may repeat, so the number is part of the name. */
static int state_name(const bfs_space *space, const bfs_word *state, char *text, size_t capacity) {
    return snprintf(text, capacity, "%" PRIu64 ":%" PRId64, *state,
                    ((const binary_tree *)space)->nodes[*state].value);
}

bool bfs_tree_is_leaf(const bfs_space *space, const bfs_query *query, const bfs_word *state) {
    (void)query;
    const uint32_t *first = ((const binary_tree *)space)->first_child + *state;
    return first[0] == first[1];
}

bool bfs_tree_add(bfs_loader *loader, binary_tree *tree, int64_t value) {
    tree->nodes = bfs_loader_reserve(loader, tree->nodes, &tree->capacity, tree->count + 1,
                                     sizeof *tree->nodes);
    if (tree->nodes == NULL) {
        return false;
    }
    const uint32_t slot = tree->count > 0 ? (uint32_t)(tree->entries - 1) : 0;
    tree->nodes[tree->count++] = (tree_node){value, slot};
    tree->entries++;
    return tree->count % (1U << 20) != 0 || bfs_may_work(loader);
}

bool bfs_tree_finish(bfs_loader *loader, binary_tree *tree) {
    uint32_t *first_child = bfs_loader_allocate(loader, tree->count + 1, sizeof *first_child);
    if (first_child == NULL) {
        return false;
    }
    uint32_t child = 1;
    for (size_t node = 0; node <= tree->count; node++) {
        while (child < tree->count && tree->nodes[child].slot / 2 < node) {
            child++;
        }
        first_child[node] = child;
    }
    const size_t ranks = tree->count > 0 ? tree->count : 1;
    tree->first_child = first_child;
    tree->space = (bfs_space){.size = sizeof(bfs_space),
                              .state_words = 1,
                              .max_degree = 2,
                              .state_bound = (double)ranks,
                              .expand = expand,
                              .move_name = move_name,
                              .state_name = state_name,
                              .predecessors = predecessors,
                              .rank_count = ranks,
                              .state_is_rank = true};
    return true;
}
