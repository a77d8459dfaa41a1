/* A lock as a file that reads back, and as a picture. The caller checks the stream for errors. */
#include "lock/puzzle.h"

#include <inttypes.h>

enum {
    MOST_CODES_SPELLED_OUT = 1000000, /* a larger lock's file gives the fraction and the seed */
    MOST_DEAD_ENDS_DRAWN = 8
};

typedef struct code_text {
    char text[LOCK_MAX_WHEELS + 1];
} code_text;

static code_text name_of(const bfs_space *space, bfs_word code) {
    code_text name;
    space->state_name(space, &code, name.text, sizeof name.text);
    return name;
}

static void write_dead_ends(const lock_puzzle *space, bool spells_out, FILE *out) {
    const lock_dead_ends *dead_ends = &space->dead_ends;
    const uint64_t count = spells_out ? space->code_count : dead_ends->listed_count;
    const char *separator = "";
    fputs("deadends = [", out);
    for (uint64_t index = 0; index < count; index++) {
        const uint64_t code = spells_out ? index : dead_ends->listed[index];
        if (bfs_lock_is_dead(space, code)) {
            fprintf(out, "%s\"%s\"", separator, name_of(&space->space, code).text);
            separator = ",";
        }
    }
    fputs("]", out);
}

void bfs_lock_write(const bfs_instance *instance, FILE *out) {
    const lock_case *puzzle = instance->context;
    const lock_puzzle *space = (const lock_puzzle *)instance->space;
    const bool has_fraction = puzzle->dead_fraction > 0;
    const bool spells_out = has_fraction && space->code_count <= MOST_CODES_SPELLED_OUT;
    write_dead_ends(space, spells_out, out);
    if (puzzle->has_target) {
        fprintf(out, ", target = \"%s\"", name_of(instance->space, puzzle->target).text);
    }
    if (puzzle->start != 0 || !puzzle->has_target) {
        fprintf(out, ", start = \"%s\"", name_of(instance->space, puzzle->start).text);
    }
    if (puzzle->digits != 10) {
        fprintf(out, ", digits = %u", puzzle->digits);
    }
    if (has_fraction && !spells_out) {
        fprintf(out, ", dead-fraction = %.17g, seed = %" PRIu64, puzzle->dead_fraction,
                puzzle->dead_seed);
    }
    fputc('\n', out);
}

static void draw_wheels(const bfs_space *space, bfs_word code, FILE *out) {
    const code_text name = name_of(space, code);
    for (const char *digit = name.text; *digit != '\0'; digit++) {
        fprintf(out, "[%c]", *digit);
    }
}

static void draw_dead_ends(const bfs_space *space, const lock_case *puzzle, FILE *out) {
    if (puzzle->listed_count > 0) {
        fputs("  dead ends:", out);
        for (size_t index = 0; index < puzzle->listed_count; index++) {
            if (index == MOST_DEAD_ENDS_DRAWN) {
                fprintf(out, " and %zu more", puzzle->listed_count - index);
                break;
            }
            fprintf(out, " %s", name_of(space, puzzle->listed[index]).text);
        }
        fputc('\n', out);
    }
    if (puzzle->dead_fraction > 0) {
        fprintf(out, "  dead ends: each code with a chance of %g%%\n", 100 * puzzle->dead_fraction);
    }
}

void bfs_lock_draw(const bfs_instance *instance, const bfs_result *result, FILE *out) {
    (void)result;
    const lock_case *puzzle = instance->context;
    fputs("  ", out);
    draw_wheels(instance->space, puzzle->start, out);
    if (instance->query.mode == BFS_SOLVE) {
        fputs("   ->   ", out);
        draw_wheels(instance->space, puzzle->target, out);
    }
    fprintf(out, "   digits 0 to %c\n", LOCK_SYMBOLS[puzzle->digits - 1]);
    draw_dead_ends(instance->space, puzzle, out);
}
