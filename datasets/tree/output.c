/* A tree as a list that reads back, and as a picture. The caller checks the stream for errors. */
#include "tree/tree.h"

#include <inttypes.h>

enum {
    MOST_NODES_DRAWN = 40,
    VALUES_AT_EACH_END = 8
};

void bfs_tree_write(const bfs_instance *instance, FILE *out) {
    const binary_tree *tree = instance->context;
    uint32_t slot = 0;
    fputc('[', out);
    for (size_t node = 0; node < tree->count; node++) {
        for (; node > 0 && slot++ < tree->nodes[node].slot;) {
            fputs(",null", out);
        }
        fprintf(out, "%s%" PRId64, node > 0 ? "," : "", tree->nodes[node].value);
    }
    fputs("]\n", out);
}

/* Each node is indented below its parent. */
static void draw_nodes(const binary_tree *tree, const bfs_result *result, FILE *out) {
    struct {
        uint32_t node;
        unsigned depth;
    } stack[MOST_NODES_DRAWN] = {{0, 0}};
    for (size_t height = 1; height > 0;) {
        const uint32_t node = stack[--height].node;
        const unsigned depth = stack[height].depth;
        const bool is_on_path =
            result->path != NULL && depth <= result->distance && result->path[depth] == node;
        const char *side = tree->nodes[node].slot % 2 != 0 ? "R " : "L ";
        fprintf(out, "  %*s%s%" PRId64 "%s\n", (int)(2 * depth), "", node > 0 ? side : "",
                tree->nodes[node].value, is_on_path ? " *" : "");
        for (uint32_t child = tree->first_child[node + 1]; child-- > tree->first_child[node];) {
            stack[height].node = child;
            stack[height++].depth = depth + 1;
        }
    }
}

static void draw_path(const binary_tree *tree, const bfs_result *result, FILE *out) {
    fputs("  to the nearest leaf:", out);
    for (uint64_t depth = 0; depth <= result->distance; depth++) {
        if (depth < VALUES_AT_EACH_END || depth + VALUES_AT_EACH_END > result->distance) {
            fprintf(out, " %" PRId64, tree->nodes[result->path[depth]].value);
        } else if (depth == VALUES_AT_EACH_END) {
            fputs(" ...", out);
        }
    }
    fputc('\n', out);
}

void bfs_tree_draw(const bfs_instance *instance, const bfs_result *result, FILE *out) {
    const binary_tree *tree = instance->context;
    if (tree->count == 0) {
        fputs("  an empty tree\n", out);
    } else if (tree->count <= MOST_NODES_DRAWN) {
        draw_nodes(tree, result, out);
    } else {
        fprintf(out, "  a tree of %zu nodes\n", tree->count);
    }
    if (result->path != NULL) {
        draw_path(tree, result, out);
    }
}

void bfs_tree_brief(const bfs_instance *instance, const bfs_result *result, FILE *out) {
    if (result->status == BFS_SOLVED) {
        fprintf(out, "%" PRIu64 "\n", result->distance + 1);
    } else {
        fputs(instance->query.start_count == 0 ? "0\n" : "-1\n", out);
    }
}
