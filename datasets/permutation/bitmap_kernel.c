/* The moves of a permutation puzzle on one block, and the tables that they need. See bitmap.h. */
#include "permutation/bitmap.h"

#include <string.h>

enum {
    BLOCK_ORDERS = 5040,
    CELL_ORDERS = 120,
    CELL_BYTES = 16
};

typedef uint64_t cell __attribute__((vector_size(CELL_BYTES), aligned(8), may_alias));

/* What each value of each byte of a cell becomes. At 64 KiB each, only those in use are built. */
typedef struct bit_table {
    cell of[CELL_BYTES][256];
} bit_table;

/* For each cell of a block: the cell that it comes from, and the order of its bits there. */
typedef struct cell_table {
    uint8_t source[PERMUTATION_BLOCK_CELLS];
    uint8_t order[PERMUTATION_BLOCK_CELLS];
} cell_table;

/* Both are indexed by the number of an order, in which 0 changes nothing. */
typedef struct kernel_tables {
    const cell_table *cells[BLOCK_ORDERS];
    const bit_table *bits[CELL_ORDERS];

    /* For each move, where each position's piece was before it; then for each, where it goes. */
    permutation_places moves[];
} kernel_tables;

static permutation_places carry(const permutation_places *places, const permutation_places *map) {
    permutation_places carried = {places->length, places->count, {0}};
    for (unsigned index = 0; index < places->length; index++) {
        carried.at[index] = map->at[places->at[index]];
    }
    return carried;
}

/* The number of the order in which the free positions stand after they have been carried. */
static unsigned order_of_free(const permutation_places *carried) {
    unsigned number = 0;
    for (unsigned index = carried->count; index < carried->length; index++) {
        unsigned smaller = 0;
        for (unsigned later = index + 1; later < carried->length; later++) {
            smaller += carried->at[later] < carried->at[index];
        }
        number = number * (carried->length - index) + smaller;
    }
    return number;
}

static bool tabulate_bits(kernel_tables *tables, unsigned order, bfs_run *run) {
    bit_table *table = bfs_allocate(run, BFS_MEMORY_OTHER, 1, sizeof *table);
    const permutation_places map =
        bfs_places_at(order, PERMUTATION_CELL_VALUES, PERMUTATION_CELL_VALUES);
    for (unsigned number = 0; table != NULL && number < CELL_ORDERS; number++) {
        const permutation_places places = bfs_places_at(number, map.length, map.length);
        const permutation_places before = carry(&places, &map);
        const uint64_t source = bfs_places_number(&before);
        const uint64_t bit = source / PERMUTATION_WORD_BITS * 64 + source % PERMUTATION_WORD_BITS;
        table->of[bit / 8][1U << bit % 8][number / PERMUTATION_WORD_BITS] =
            UINT64_C(1) << number % PERMUTATION_WORD_BITS;
    }
    for (unsigned byte = 0; table != NULL && byte < CELL_BYTES; byte++) {
        for (unsigned value = 3; value < 256; value++) {
            table->of[byte][value] =
                table->of[byte][value & (value - 1)] | table->of[byte][value & (0 - value)];
        }
    }
    tables->bits[order] = table;
    return table != NULL;
}

static bool tabulate_cells(kernel_tables *tables, unsigned order, bfs_run *run) {
    cell_table *table = bfs_allocate(run, BFS_MEMORY_OTHER, 1, sizeof *table);
    const permutation_places map =
        bfs_places_at(order, PERMUTATION_BLOCK_VALUES, PERMUTATION_BLOCK_VALUES);
    for (unsigned number = 0; table != NULL && number < PERMUTATION_BLOCK_CELLS; number++) {
        const permutation_places places =
            bfs_places_at(number, map.length, map.length - PERMUTATION_CELL_VALUES);
        const permutation_places before = carry(&places, &map);
        const unsigned bit_order = order_of_free(&before);
        table->source[number] = (uint8_t)bfs_places_number(&before);
        table->order[number] = (uint8_t)bit_order;
        if (bit_order != 0 && tables->bits[bit_order] == NULL &&
            !tabulate_bits(tables, bit_order, run)) {
            return false;
        }
    }
    tables->cells[order] = table;
    return table != NULL;
}

/* Only which seven positions are free matters, so each such set is tried with each move. */
static bool tabulate_move(kernel_tables *tables, const permutation_places *move, bfs_run *run) {
    for (unsigned set = 0; set < 1U << move->length; set++) {
        if (__builtin_popcount(set) != PERMUTATION_BLOCK_VALUES) {
            continue;
        }
        permutation_places before = {PERMUTATION_BLOCK_VALUES, 0, {0}};
        for (unsigned rest = set, index = 0; rest != 0; rest &= rest - 1) {
            before.at[index++] = move->at[__builtin_ctz(rest)];
        }
        const unsigned order = order_of_free(&before);
        if (tables->cells[order] == NULL && !tabulate_cells(tables, order, run)) {
            return false;
        }
    }
    return true;
}

const void *bfs_permutation_prepare(const bfs_space *space, bfs_run *run) {
    const permutation_puzzle *puzzle = (const permutation_puzzle *)space;
    const size_t count = puzzle->move_count;
    kernel_tables *tables =
        bfs_allocate(run, BFS_MEMORY_OTHER, 1, sizeof *tables + 2 * count * sizeof *tables->moves);
    for (size_t move = 0; tables != NULL && move < count; move++) {
        tables->moves[move].length = puzzle->goal.length;
        for (unsigned position = 0; position < puzzle->goal.length; position++) {
            const uint16_t source = puzzle->moves[move].sources[position];
            tables->moves[move].at[position] = (uint8_t)source;
            tables->moves[count + move].at[source] = (uint8_t)position;
        }
        if (!tabulate_move(tables, &tables->moves[move], run) || !bfs_keep_going(run)) {
            return NULL;
        }
    }
    return tables;
}

static permutation_places places_of_block(const permutation_puzzle *puzzle, uint64_t block) {
    return bfs_places_at(block, puzzle->goal.length,
                         puzzle->goal.length - PERMUTATION_BLOCK_VALUES);
}

size_t bfs_permutation_feeds(const bfs_space *space, const void *tables, uint64_t block,
                             uint64_t *fed) {
    const permutation_puzzle *puzzle = (const permutation_puzzle *)space;
    const permutation_places *forward = ((const kernel_tables *)tables)->moves + puzzle->move_count;
    const permutation_places places = places_of_block(puzzle, block);
    for (size_t move = 0; move < puzzle->move_count; move++) {
        const permutation_places after = carry(&places, &forward[move]);
        fed[move] = bfs_places_number(&after);
    }
    return puzzle->move_count;
}

/* Blocks that arrive in the same order are ORed first, and rearranged once. */
typedef struct arrivals {
    cell gathered[PERMUTATION_BLOCK_CELLS];
    unsigned order;
    uint64_t open_cells; /* a bit for each cell that still lacks a state */
} arrivals;

BFS_INLINE cell permute_bits(const bit_table *table, cell bits) {
    cell permuted = {0};
    for (unsigned byte = 0; byte < CELL_BYTES / 2; byte++) {
        permuted |= table->of[byte][bits[0] >> (8 * byte) & 0xff] |
                    table->of[CELL_BYTES / 2 + byte][bits[1] >> (8 * byte) & 0xff];
    }
    return permuted;
}

static void deliver(const kernel_tables *tables, const arrivals *waiting, cell *image) {
    const cell_table *table = tables->cells[waiting->order];
    for (uint64_t open = waiting->open_cells; open != 0; open &= open - 1) {
        const int number = __builtin_ctzll(open);
        const cell bits = waiting->gathered[table->source[number]];
        if (table->order[number] == 0) {
            image[number] |= bits;
        } else if ((bits[0] | bits[1]) != 0) {
            image[number] |= permute_bits(tables->bits[table->order[number]], bits);
        }
    }
}

static uint64_t find_open_cells(const uint64_t *seen, uint64_t word_mask) {
    uint64_t open = 0;
    for (size_t number = 0; number < PERMUTATION_BLOCK_CELLS; number++) {
        open |= (uint64_t)((seen[2 * number] & seen[2 * number + 1]) != word_mask) << number;
    }
    return open;
}

typedef struct arrival {
    const cell *block;
    unsigned order;
} arrival;

/* The blocks lie anywhere in the bitmap, so all are asked for before any is read. */
static size_t list_arrivals(const permutation_puzzle *puzzle, const bfs_bitmap_source *source,
                            uint64_t block, arrival *list) {
    const kernel_tables *tables = source->tables;
    const permutation_places places = places_of_block(puzzle, block);
    size_t count = 0;
    for (size_t move = 0; move < puzzle->move_count; move++) {
        const permutation_places before = carry(&places, &tables->moves[move]);
        const uint64_t from = bfs_places_number(&before);
        if (source->is_active[from]) {
            const uint64_t *words = source->bitmap + from * PERMUTATION_BLOCK_WORDS;
            for (size_t word = 0; word < PERMUTATION_BLOCK_WORDS; word += 8) {
                __builtin_prefetch(words + word);
            }
            list[count++] = (arrival){(const cell *)words, order_of_free(&before)};
        }
    }
    return count;
}

void bfs_permutation_image(const bfs_space *space, const bfs_bitmap_source *source, uint64_t block,
                           uint64_t *image) {
    const permutation_puzzle *puzzle = (const permutation_puzzle *)space;
    arrival list[PERMUTATION_MAX_MOVES];
    const size_t count = list_arrivals(puzzle, source, block, list);
    arrivals waiting;
    waiting.open_cells = find_open_cells(source->seen + block * PERMUTATION_BLOCK_WORDS,
                                         puzzle->bitmap_map.word_mask);
    memset(image, 0, PERMUTATION_BLOCK_WORDS * sizeof *image);
    for (size_t next = 0; next < count;) {
        waiting.order = list[next].order;
        memcpy(waiting.gathered, list[next++].block, sizeof waiting.gathered);
        for (; next < count && list[next].order == waiting.order; next++) {
            for (size_t number = 0; number < PERMUTATION_BLOCK_CELLS; number++) {
                waiting.gathered[number] |= list[next].block[number];
            }
        }
        deliver(source->tables, &waiting, (cell *)image);
    }
}
