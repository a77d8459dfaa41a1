/* Rows and moves as text. The caller checks the stream for errors. */
#include "permutation/permutation.h"

#include <inttypes.h>
#include <string.h>

enum {
    LONGEST_NAME = PERMUTATION_MAX_LENGTH * sizeof "-4294967295",
    WIDEST_DRAWN = 160,
    STEPS_AT_EACH_END = 12
};

int bfs_permutation_state_name(const bfs_space *space, const bfs_word *state, char *text,
                               size_t capacity) {
    const permutation_puzzle *puzzle = (const permutation_puzzle *)space;
    const permutation_row *row = &puzzle->goal;
    uint16_t pieces[PERMUTATION_MAX_LENGTH];
    bfs_permutation_unpack(puzzle, state, pieces);
    char name[LONGEST_NAME + 1];
    size_t used = 0;
    for (unsigned position = 0; position < row->length; position++) {
        const uint64_t label = row->labels[pieces[position] >> row->is_signed];
        const char *sign = (pieces[position] & row->is_signed) != 0 ? "-" : "";
        used +=
            (size_t)(label >= PERMUTATION_LETTERS
                         ? snprintf(name + used, sizeof name - used, " %c", (char)label)
                         : snprintf(name + used, sizeof name - used, " %s%" PRIu64, sign, label));
    }
    return snprintf(text, capacity, "%s", name + 1);
}

static const char *move_between(const bfs_space *space, const bfs_word *parent,
                                const bfs_word *child) {
    const permutation_puzzle *puzzle = (const permutation_puzzle *)space;
    for (size_t move = 0; move < puzzle->move_count; move++) {
        bfs_word reached[PERMUTATION_MAX_WORDS];
        bfs_permutation_apply(puzzle, move, parent, reached);
        if (memcmp(reached, child, space->state_words * sizeof *child) == 0) {
            return puzzle->moves[move].name;
        }
    }
    return "?";
}

int bfs_permutation_move_name(const bfs_space *space, const bfs_word *parent, const bfs_word *child,
                              char *text, size_t capacity) {
    return snprintf(text, capacity, "%s", move_between(space, parent, child));
}

void bfs_permutation_write_start(const bfs_instance *instance, FILE *out) {
    char name[LONGEST_NAME];
    bfs_permutation_state_name(instance->space, instance->query.starts, name, sizeof name);
    fprintf(out, "%s\n", name);
}

static void draw_row(const bfs_space *space, const char *heading, const bfs_word *state,
                     FILE *out) {
    char name[WIDEST_DRAWN];
    const bool is_cut = bfs_permutation_state_name(space, state, name, sizeof name) >= WIDEST_DRAWN;
    if (is_cut) {
        *strrchr(name, ' ') = '\0';
    }
    fprintf(out, "  %-8s %s%s\n", heading, name, is_cut ? " ..." : "");
}

void bfs_permutation_draw(const bfs_instance *instance, const bfs_result *result, FILE *out) {
    const bfs_space *space = instance->space;
    draw_row(space, "start", instance->query.starts, out);
    if (result->path == NULL) {
        if (instance->query.mode == BFS_SOLVE) {
            draw_row(space, "goal", instance->query.goals, out);
        }
        return;
    }
    for (uint64_t step = 0; step < result->distance; step++) {
        const bfs_word *parent = result->path + step * space->state_words;
        const bfs_word *child = parent + space->state_words;
        if (step < STEPS_AT_EACH_END || step + STEPS_AT_EACH_END >= result->distance) {
            draw_row(space, move_between(space, parent, child), child, out);
        } else if (step == STEPS_AT_EACH_END) {
            fputs("  ...\n", out);
        }
    }
}
