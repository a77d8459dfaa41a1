/* Radix sort. Keys are split by their leading digit until a part fits the cache. There the last few
 * digits are sorted from the lowest up, and the part is written while it is still at hand. */
#include "disk/keys.h"

#include "parts/state.h"

#include <string.h>

enum {
    LONGEST_INSERTION = 48,
    CACHED_KEYS = 128 << 10,
    FEWEST_TRAILING_KEYS = 256,
    LEADING_BITS = 8,
    TRAILING_BITS = 11,
    MOST_TRAILING_DIGITS = 4
};

/* Keys that agree in all words before `word`. */
typedef struct part {
    bfs_word *keys;
    bfs_word *scratch;
    size_t count;
    size_t word;
} part;

BFS_INLINE bool write_distinct(disk_writer *writer, bfs_word *keys, size_t count, size_t words) {
    size_t kept = count > 0;
    for (size_t index = 1; index < count; index++) {
        const bool is_new =
            !bfs_state_equal(keys + index * words, keys + (index - 1) * words, words);
        bfs_state_copy(keys + kept * words, keys + index * words, words);
        kept += is_new;
    }
    return bfs_disk_write(writer, keys, kept);
}

BFS_INLINE void insert_into_scratch(part keys, size_t words) {
    for (size_t index = 0; index < keys.count; index++) {
        const bfs_word *key = keys.keys + index * words;
        bfs_word *place = keys.scratch + index * words;
        for (; place > keys.scratch && bfs_key_is_less(key, place - words, words); place -= words) {
            bfs_state_copy(place, place - words, words);
        }
        bfs_state_copy(place, key, words);
    }
}

/* Moves on to the first word in which the keys differ, and returns the bits that do. */
BFS_INLINE bfs_word find_varying_bits(part *keys, size_t words) {
    for (; keys->word < words; keys->word++) {
        const bfs_word *column = keys->keys + keys->word;
        bfs_word bits = 0;
        for (size_t index = 0; index < keys->count; index++) {
            bits |= column[index * words] ^ column[0];
        }
        if (bits != 0) {
            return bits;
        }
    }
    return 0;
}

/* Moves the keys to the scratch array by one digit, stably. */
BFS_INLINE void distribute_keys(part keys, unsigned shift, unsigned bits, size_t words) {
    size_t ends[1 << TRAILING_BITS];
    const bfs_word mask = ((bfs_word)1 << bits) - 1;
    memset(ends, 0, (mask + 1) * sizeof *ends);
    for (size_t index = 0; index < keys.count; index++) {
        ends[keys.keys[index * words + keys.word] >> shift & mask]++;
    }
    for (size_t digit = 0, start = 0; digit <= mask; digit++) {
        const size_t count = ends[digit];
        ends[digit] = start;
        start += count;
    }
    for (size_t index = 0; index < keys.count; index++) {
        const bfs_word *key = keys.keys + index * words;
        bfs_state_copy(keys.scratch + ends[key[keys.word] >> shift & mask]++ * words, key, words);
    }
}

/* Not inlined: its counts would lie on the stack at every level of the recursion. */
__attribute__((noinline)) static void distribute(part keys, unsigned shift, unsigned bits,
                                                 size_t words) {
    if (words == 1) {
        distribute_keys(keys, shift, bits, 1);
    } else {
        distribute_keys(keys, shift, bits, words);
    }
}

/* Where the keys from `first` on stop sharing all bits from `shift` up, once distributed. */
static size_t end_of_digit(part keys, size_t first, unsigned shift, size_t words) {
    const bfs_word *column = keys.scratch + keys.word;
    size_t last = first;
    for (size_t end = keys.count; end - last > 1;) {
        const size_t middle = last + (end - last) / 2;
        if (column[middle * words] >> shift == column[first * words] >> shift) {
            last = middle;
        } else {
            end = middle;
        }
    }
    return last + 1;
}

static part swapped(part keys, size_t first, size_t end, size_t words) {
    return (part){keys.scratch + first * words, keys.keys + first * words, end - first, keys.word};
}

static unsigned bit_width(uint64_t value) {
    return 64 - (unsigned)__builtin_clzll(value);
}

static bool write_by_trailing_digits(disk_writer *writer, part keys, unsigned lowest,
                                     unsigned width) {
    const unsigned most_bits =
        bit_width(keys.count) < TRAILING_BITS ? bit_width(keys.count) : TRAILING_BITS;
    const unsigned digits = (width + most_bits - 1) / most_bits;
    const unsigned bits = (width + digits - 1) / digits;
    for (unsigned shift = lowest; shift < lowest + width; shift += bits) {
        distribute(keys, shift, bits, 1);
        keys = swapped(keys, 0, keys.count, 1);
    }
    return write_distinct(writer, keys.keys, keys.count, 1);
}

/* NOLINTBEGIN(misc-no-recursion): each level uses up bits of the key, and its frame is small */
static bool write_part(disk_writer *writer, part keys);

BFS_INLINE bool sort_and_write(disk_writer *writer, part keys, size_t words) {
    if (keys.count <= LONGEST_INSERTION) {
        insert_into_scratch(keys, words);
        return write_distinct(writer, keys.scratch, keys.count, words);
    }
    const bfs_word varying = find_varying_bits(&keys, words);
    if (varying == 0) {
        return bfs_disk_write(writer, keys.keys, 1);
    }
    const unsigned lowest = (unsigned)__builtin_ctzll(varying);
    const unsigned width = bit_width(varying) - lowest;
    if (words == 1 && keys.count <= CACHED_KEYS && keys.count >= FEWEST_TRAILING_KEYS &&
        width <= MOST_TRAILING_DIGITS * TRAILING_BITS) {
        return write_by_trailing_digits(writer, keys, lowest, width);
    }
    const unsigned wanted =
        keys.count >> LEADING_BITS > 8 ? LEADING_BITS : bit_width(keys.count) - 4;
    const unsigned bits = wanted < width ? wanted : width;
    const unsigned shift = lowest + width - bits;
    distribute(keys, shift, bits, words);
    for (size_t first = 0, end = 0; first < keys.count; first = end) {
        end = end_of_digit(keys, first, shift, words);
        if (!write_part(writer, swapped(keys, first, end, words))) {
            return false;
        }
    }
    return true;
}

static bool write_part(disk_writer *writer, part keys) {
    const size_t words = writer->store->key_words;
    return words == 1 ? sort_and_write(writer, keys, 1) : sort_and_write(writer, keys, words);
}
/* NOLINTEND(misc-no-recursion) */

bool bfs_disk_write_sorted(disk_writer *writer, bfs_word *keys, bfs_word *scratch, size_t count) {
    return write_part(writer, (part){keys, scratch, count, 0});
}
