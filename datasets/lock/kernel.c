/* Turning every wheel of a block of codes at once.
 *
 * A wheel inside the row moves bits by a fixed distance: four shifts, for up and down with and
 * without wrapping, each under a mask of the codes where it can land. Any other wheel moves whole
 * rows or blocks, which is an OR of contiguous words.
 */
#include "lock/kernel.h"

#include "parts/vector.h"

#include <string.h>

enum {
    SHIFTS_PER_WHEEL = 4
};

/* Word w of a row receives (row[w + low] >> right | row[w + high] << left) & mask[w]. */
typedef struct shift {
    ptrdiff_t low;
    ptrdiff_t high;
    bfs_vector right; /* shifting by a vector of counts is cheaper than by one count */
    bfs_vector left;
    uint64_t *mask;
} shift;

typedef struct shift_table {
    size_t count;
    shift shifts[];
} shift_table;

static void set_bits(uint64_t *words, uint64_t first, uint64_t count) {
    while (count > 0) {
        const uint64_t part = count < 64 - first % 64 ? count : 64 - first % 64;
        words[first / 64] |= UINT64_MAX >> (64 - part) << (first % 64);
        first += part;
        count -= part;
    }
}

/* Codes whose wheel shows `digit_count` digits from `first_digit` on come from `steps` further. */
static void add_shift(shift_table *table, const lock_puzzle *lock, uint64_t place,
                      uint64_t first_digit, uint64_t digit_count, int64_t steps) {
    shift *next = &table->shifts[table->count++];
    const int64_t distance = steps * (int64_t)place;
    const uint64_t right = (uint64_t)distance % 64;
    next->right = (bfs_vector){0} + right;
    next->left = (bfs_vector){0} + (64 - right) % 64;
    next->low = (distance - (int64_t)right) / 64;
    next->high = next->low + (right > 0 ? 1 : 0);
    for (uint64_t code = 0; code < lock->layout.row_codes; code += place * lock->digits) {
        set_bits(next->mask, code + first_digit * place, digit_count * place);
    }
}

const void *bfs_lock_prepare(const bfs_space *space, bfs_run *run) {
    const lock_puzzle *lock = (const lock_puzzle *)space;
    const size_t row_words = lock->layout.row_words;
    const size_t most = (size_t)SHIFTS_PER_WHEEL * lock->layout.shifted_wheels;
    shift_table *table =
        bfs_allocate(run, BFS_MEMORY_OTHER, 1, sizeof *table + most * sizeof(shift));
    uint64_t *masks = bfs_allocate(run, BFS_MEMORY_OTHER, most * row_words, sizeof *masks);
    if (table == NULL || masks == NULL) {
        return NULL;
    }
    for (size_t index = 0; index < most; index++) {
        table->shifts[index].mask = masks + index * row_words;
    }
    const unsigned top = lock->digits - 1;
    for (unsigned wheel = lock->wheels - lock->layout.shifted_wheels; wheel < lock->wheels;
         wheel++) {
        add_shift(table, lock, lock->place[wheel], 1, top, -1);
        add_shift(table, lock, lock->place[wheel], 0, top, 1);
        if (top > 1) {
            add_shift(table, lock, lock->place[wheel], 0, 1, top);
            add_shift(table, lock, lock->place[wheel], top, 1, -(int64_t)top);
        }
    }
    return table;
}

/* The block itself comes first. Moves can be undone, so these blocks also feed this one. */
size_t bfs_lock_feeds(const bfs_space *space, const void *tables, uint64_t block, uint64_t *fed) {
    (void)tables;
    const lock_puzzle *lock = (const lock_puzzle *)space;
    const lock_layout *layout = &lock->layout;
    const uint64_t first_code = block * layout->block_rows * layout->row_codes;
    const uint64_t top = lock->digits - 1;
    size_t count = 0;
    fed[count++] = block;
    uint64_t stride = 1;
    for (unsigned wheel = lock->wheels - layout->shifted_wheels - layout->row_wheels;
         wheel-- > 0;) {
        const unsigned digit = bfs_lock_digit(lock, first_code, wheel);
        fed[count++] = digit == top ? block - top * stride : block + stride;
        if (top > 1) {
            fed[count++] = digit == 0 ? block + top * stride : block - stride;
        }
        stride *= lock->digits;
    }
    return count;
}

/* A shift reads into the neighbouring rows, and its mask drops what it finds there. */
BFS_INLINE void turn_within_row(const shift_table *table, const uint64_t *restrict row,
                                size_t row_words, uint64_t *restrict image) {
    for (const shift *pair = table->shifts; pair < table->shifts + table->count; pair += 2) {
        for (size_t word = 0; word < row_words; word += BFS_LANES) {
            bfs_vector bits = *bfs_load_at(image + word);
            for (const shift *move = pair; move < pair + 2; move++) {
                const bfs_vector low = *bfs_load_at(row + word + move->low) >> move->right;
                const bfs_vector high = *bfs_load_at(row + word + move->high) << move->left;
                bits |= (low | high) & *bfs_load_at(move->mask + word);
            }
            *bfs_store_at(image + word) = bits;
        }
    }
}

BFS_INLINE void turn_rows(const lock_puzzle *lock, const uint64_t *block, uint64_t *image) {
    const size_t block_words = lock->bitmap_map.block_words;
    for (size_t step = lock->layout.row_words; step < block_words; step *= lock->digits) {
        const size_t rest = step * (lock->digits - 1);
        for (size_t first = 0; first < block_words; first += step + rest) {
            bfs_or_words(image + first + step, block + first, rest);
            bfs_or_words(image + first, block + first + step, rest);
            bfs_or_words(image + first, block + first + rest, step);
            bfs_or_words(image + first + rest, block + first, step);
        }
    }
}

BFS_INLINE void image_of_block(const bfs_space *space, const bfs_bitmap_source *source,
                               uint64_t block, uint64_t *image) {
    const lock_puzzle *lock = (const lock_puzzle *)space;
    const size_t block_words = lock->bitmap_map.block_words;
    const size_t row_words = lock->layout.row_words;
    memset(image, 0, block_words * sizeof *image);

    uint64_t neighbours[2 * LOCK_MAX_WHEELS + 1];
    const size_t count = bfs_lock_feeds(space, NULL, block, neighbours);
    for (size_t index = 1; index < count; index++) {
        if (source->is_active[neighbours[index]]) {
            bfs_or_words(image, source->bitmap + neighbours[index] * block_words, block_words);
        }
    }
    if (!source->is_active[block]) {
        return;
    }
    const uint64_t *own = source->bitmap + block * block_words;
    turn_rows(lock, own, image);
    for (size_t row = 0; row < block_words; row += row_words) {
        if (bfs_any_bit(own + row, row_words)) {
            turn_within_row(source->tables, own + row, row_words, image + row);
        }
    }
}

void bfs_lock_image(const bfs_space *space, const bfs_bitmap_source *source, uint64_t block,
                    uint64_t *image) {
    image_of_block(space, source, block, image);
}

BFS_AVX2 void bfs_lock_image_avx2(const bfs_space *space, const bfs_bitmap_source *source,
                                  uint64_t block, uint64_t *image) {
    image_of_block(space, source, block, image);
}
