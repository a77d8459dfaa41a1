/* Moves, compiled. Fields that travel the same way between the same two words make one masked
 * rotation. A move only permutes and inverts bits, so for a one-word state each byte's share of
 * every child can be looked up instead, and the compiler makes several children at a time. */
#include "permutation/permutation.h"

enum {
    BYTE_VALUES = 256,
    SHORT_BYTES = 5 /* holds ten distinct pieces */
};

BFS_INLINE bfs_word child_word(const permutation_program *program, const bfs_word *parent,
                               size_t index) {
    bfs_word word = program->turned_bits[index];
    const permutation_shift *end = program->shifts + program->shift_ends[index + 1];
    for (const permutation_shift *shift = program->shifts + program->shift_ends[index]; shift < end;
         shift++) {
        const bfs_word fields = parent[shift->source_word] & shift->mask;
        word ^= fields << shift->rotation | fields >> (-shift->rotation & 63U);
    }
    return word;
}

void bfs_permutation_apply(const permutation_puzzle *puzzle, size_t move, const bfs_word *parent,
                           bfs_word *child) {
    const size_t words = puzzle->space.state_words;
    for (size_t word = 0; word < words; word++) {
        child[word] = child_word(&puzzle->forward, parent, move * words + word);
    }
}

BFS_INLINE size_t look_up(const bfs_word *restrict table, size_t moves, unsigned bytes,
                          bfs_word parent, bfs_word *restrict children) {
    size_t rows[sizeof parent];
    for (size_t byte = 0; byte < bytes; byte++) {
        rows[byte] = (byte * BYTE_VALUES + (parent >> (8 * byte) & 0xffU)) * moves;
    }
    for (size_t move = 0; move < moves; move++) {
        bfs_word child = 0;
        for (unsigned byte = 0; byte < bytes; byte++) {
            child ^= table[rows[byte] + move];
        }
        children[move] = child;
    }
    return moves;
}

static inline unsigned table_bytes(const permutation_puzzle *puzzle) {
    return puzzle->goal.length * puzzle->field_bits <= 8 * SHORT_BYTES ? SHORT_BYTES
                                                                       : sizeof(bfs_word);
}

BFS_INLINE size_t run(const permutation_puzzle *puzzle, const permutation_program *program,
                      const bfs_word *parent, bfs_word *children) {
    const size_t moves = puzzle->move_count;
    if (program->table != NULL) {
        return table_bytes(puzzle) == SHORT_BYTES
                   ? look_up(program->table, moves, SHORT_BYTES, *parent, children)
                   : look_up(program->table, moves, sizeof *parent, *parent, children);
    }
    const size_t words = moves * puzzle->space.state_words;
    for (size_t index = 0; index < words; index++) {
        children[index] = child_word(program, parent, index);
    }
    return moves;
}

BFS_INLINE size_t children_of(const bfs_space *space, const bfs_word *state, bfs_word *children) {
    const permutation_puzzle *puzzle = (const permutation_puzzle *)space;
    return run(puzzle, &puzzle->forward, state, children);
}

BFS_INLINE size_t parents_of(const bfs_space *space, const bfs_word *state, bfs_word *parents) {
    const permutation_puzzle *puzzle = (const permutation_puzzle *)space;
    return run(puzzle, &puzzle->backward, state, parents);
}

static size_t expand(const bfs_space *space, const bfs_word *states, size_t count,
                     const bfs_children *children) {
    return bfs_expand_each(space, states, count, children, children_of);
}

static size_t predecessors(const bfs_space *space, const bfs_word *states, size_t count,
                           const bfs_children *parents) {
    return bfs_expand_each(space, states, count, parents, parents_of);
}

/* Joins one of the child word's shifts if it can. */
static void add_shift(permutation_program *program, size_t index, permutation_shift added) {
    uint32_t *end = &program->shift_ends[index + 1];
    for (uint32_t earlier = program->shift_ends[index]; earlier < *end; earlier++) {
        permutation_shift *shift = &program->shifts[earlier];
        if (shift->source_word == added.source_word && shift->rotation == added.rotation) {
            shift->mask |= added.mask;
            return;
        }
    }
    program->shifts[(*end)++] = added;
}

static void compile_move(const permutation_puzzle *puzzle, size_t move, const uint16_t *sources,
                         permutation_program *program) {
    const unsigned fields = puzzle->fields_per_word;
    const bfs_word mask = (UINT64_C(1) << puzzle->field_bits) - 1;
    for (unsigned position = 0; position < puzzle->goal.length; position++) {
        const size_t index = move * puzzle->space.state_words + position / fields;
        const unsigned to = position % fields * puzzle->field_bits;
        const unsigned from = sources[position] % fields * puzzle->field_bits;
        if (to == 0) {
            program->shift_ends[index + 1] = program->shift_ends[index];
        }
        add_shift(program, index,
                  (permutation_shift){mask << from, sources[position] / fields, (to - from) & 63U});
        program->turned_bits[index] |= (bfs_word)(position < puzzle->moves[move].turned) << to;
    }
}

/* The turned bits are part of the first byte's share alone. */
static bool tabulate(bfs_loader *loader, const permutation_puzzle *puzzle,
                     permutation_program *program) {
    const size_t moves = puzzle->move_count;
    const size_t rows = (size_t)table_bytes(puzzle) * BYTE_VALUES;
    program->table = bfs_loader_allocate(loader, rows * moves, sizeof *program->table);
    for (size_t row = 0; program->table != NULL && row < rows; row++) {
        const size_t value = row % BYTE_VALUES;
        const size_t low_bit = value & -value;
        const bfs_word parent = (bfs_word)value << (row / BYTE_VALUES * 8);
        bfs_word *shares = program->table + row * moves;
        for (size_t move = 0; move < moves; move++) {
            const bfs_word *column = shares - value * moves + move;
            shares[move] =
                value == low_bit
                    ? child_word(program, &parent, move) ^
                          (row < BYTE_VALUES ? 0 : program->turned_bits[move])
                    : column[0] ^ column[low_bit * moves] ^ column[(value - low_bit) * moves];
        }
    }
    return program->table != NULL;
}

static bool compile_program(bfs_loader *loader, const permutation_puzzle *puzzle, bool inverts,
                            permutation_program *program) {
    const unsigned length = puzzle->goal.length;
    const size_t words = puzzle->move_count * puzzle->space.state_words;
    program->shifts =
        bfs_loader_allocate(loader, puzzle->move_count * length, sizeof *program->shifts);
    program->shift_ends = bfs_loader_allocate(loader, words + 1, sizeof *program->shift_ends);
    program->turned_bits = bfs_loader_allocate(loader, words, sizeof *program->turned_bits);
    if (program->shifts == NULL || program->shift_ends == NULL || program->turned_bits == NULL) {
        return false;
    }
    for (size_t move = 0; move < puzzle->move_count; move++) {
        uint16_t inverse[PERMUTATION_MAX_LENGTH];
        bfs_permutation_invert(puzzle->moves[move].sources, length, inverse);
        compile_move(puzzle, move, inverts ? inverse : puzzle->moves[move].sources, program);
    }
    return puzzle->space.state_words > 1 || tabulate(loader, puzzle, program);
}

bool bfs_permutation_compile(bfs_loader *loader, permutation_puzzle *puzzle) {
    bfs_space *space = &puzzle->space;
    space->expand = expand;
    space->predecessors = space->undirected ? NULL : predecessors;
    return compile_program(loader, puzzle, false, &puzzle->forward) &&
           (space->undirected || compile_program(loader, puzzle, true, &puzzle->backward));
}
