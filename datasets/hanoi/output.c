/* Towers as names, as a file and as a picture. The caller checks the stream for errors. */
#include "hanoi/towers.h"

static char letter_of(const hanoi_towers *towers, bfs_word state, unsigned disc) {
    return (char)('A' + bfs_hanoi_peg(towers, state, disc));
}

int bfs_hanoi_state_name(const bfs_space *space, const bfs_word *state, char *text,
                         size_t capacity) {
    const hanoi_towers *towers = (const hanoi_towers *)space;
    char name[HANOI_MAX_DISCS + 1] = "";
    for (unsigned disc = 0; disc < towers->discs; disc++) {
        name[disc] = letter_of(towers, *state, disc);
    }
    return snprintf(text, capacity, "%s", name);
}

int bfs_hanoi_move_name(const bfs_space *space, const bfs_word *parent, const bfs_word *child,
                        char *text, size_t capacity) {
    const hanoi_towers *towers = (const hanoi_towers *)space;
    const unsigned disc = (unsigned)__builtin_ctzll(*parent ^ *child) / towers->field_bits;
    return snprintf(text, capacity, "%c-%c", letter_of(towers, *parent, disc),
                    letter_of(towers, *child, disc));
}

void bfs_hanoi_write(const bfs_instance *instance, FILE *out) {
    char start[HANOI_MAX_DISCS + 1];
    char goal[HANOI_MAX_DISCS + 1];
    bfs_hanoi_state_name(instance->space, instance->query.starts, start, sizeof start);
    bfs_hanoi_state_name(instance->space, instance->query.goals, goal, sizeof goal);
    fprintf(out, "pegs = %u\ngoal = %s\nstart = %s\n",
            ((const hanoi_towers *)instance->space)->pegs, goal, start);
}

/* A peg lies on its side, with its base at the left. Returns the width. */
static int draw_peg(const hanoi_towers *towers, bfs_word state, unsigned peg, FILE *out) {
    int width = fprintf(out, "  %c |", 'A' + peg);
    for (unsigned disc = towers->discs; disc-- > 0;) {
        if (bfs_hanoi_peg(towers, state, disc) == peg) {
            width += fprintf(out, "-%u", disc + 1);
        }
    }
    return width + fprintf(out, "--");
}

void bfs_hanoi_draw(const bfs_instance *instance, const bfs_result *result, FILE *out) {
    (void)result;
    const hanoi_towers *towers = (const hanoi_towers *)instance->space;
    const int goal_column = 12 + 3 * (int)towers->discs;
    for (unsigned peg = 0; peg < towers->pegs; peg++) {
        const int width = draw_peg(towers, *instance->query.starts, peg, out);
        if (instance->query.mode == BFS_SOLVE) {
            fprintf(out, "%*s", goal_column - width, peg == 1 ? "->" : "");
            draw_peg(towers, *instance->query.goals, peg, out);
        }
        fputc('\n', out);
    }
}
