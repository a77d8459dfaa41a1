/* The space of all strings over the letters of two words.
 *
 * A string is packed from the low end, its letters as codes from 1, so the first 0 ends it. Read as
 * digits with no zero (bijective numeration), the codes number the strings without a gap.
 */
#include "words/puzzle.h"

__extension__ typedef unsigned __int128 packed;

enum {
    WORD_BITS = 64,
    MOST_BITS = 128
};

#define MOST_RANKS 0x1p62

typedef struct strings {
    bfs_space space;
    words_letter alphabet[2 * WORDS_MAX_LENGTH]; /* in order of appearance */
    unsigned letter_count;
    unsigned letter_bits;
    size_t longest;
    bool has_all_edits;
    uint64_t first_number; /* of the shortest string that the start reaches */
} strings;

BFS_INLINE packed fetch(const bfs_word *state, size_t words) {
    return words == 1 ? state[0] : (packed)state[1] << WORD_BITS | state[0];
}

BFS_INLINE void store(bfs_word *state, size_t words, packed string) {
    state[0] = (bfs_word)string;
    if (words == 2) {
        state[1] = (bfs_word)(string >> WORD_BITS);
    }
}

BFS_INLINE unsigned first_code(const strings *all, packed string) {
    return (unsigned)string & ((1U << all->letter_bits) - 1);
}

/* Writes each letter but `omitted` into the gap that `unit` marks. */
BFS_INLINE size_t fill_gap(unsigned letter_count, packed gapped, packed unit, unsigned omitted,
                           bfs_word *children, size_t words) {
    size_t count = 0;
    for (unsigned code = 1; code <= letter_count; code++) {
        gapped += unit;
        store(children + count * words, words, gapped);
        count += code != omitted;
    }
    return count;
}

/* Within a run of one letter, only the last place takes that letter or loses it, so that no child
 * comes twice. */
BFS_INLINE size_t edit(const strings *all, const bfs_word *parent, bfs_word *children,
                       size_t words) {
    const packed string = fetch(parent, words);
    const unsigned bits = all->letter_bits;
    const unsigned letters = all->letter_count;
    const bool may_grow = all->has_all_edits && string >> (bits * (all->longest - 1)) == 0;
    size_t count = 0;
    packed unit = 1;
    for (packed rest = string;; rest >>= bits, unit <<= bits) {
        const unsigned code = first_code(all, rest);
        const packed head = string & (unit - 1);
        if (may_grow) {
            const packed gapped = head | (string - head) << bits;
            count += fill_gap(letters, gapped, unit, code, children + count * words, words);
        }
        if (code == 0) {
            return count;
        }
        const packed gapped = string - code * unit;
        count += fill_gap(letters, gapped, unit, code, children + count * words, words);
        store(children + count * words, words, head | (gapped - head) >> bits);
        count += all->has_all_edits && code != first_code(all, rest >> bits);
    }
}

BFS_INLINE size_t edit_short(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    return edit((const strings *)space, parent, children, 1);
}

BFS_INLINE size_t edit_long(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    return edit((const strings *)space, parent, children, 2);
}

static size_t expand(const bfs_space *space, const bfs_word *parents, size_t count,
                     const bfs_children *children) {
    return space->state_words == 1 ? bfs_expand_each(space, parents, count, children, edit_short)
                                   : bfs_expand_each(space, parents, count, children, edit_long);
}

static void rank(const bfs_space *space, const bfs_word *states, size_t count, uint64_t *ranks) {
    const strings *all = (const strings *)space;
    for (size_t index = 0; index < count; index++) {
        uint64_t number = 0;
        uint64_t place = 1;
        for (bfs_word rest = states[index]; rest != 0; rest >>= all->letter_bits) {
            number += first_code(all, rest) * place;
            place *= all->letter_count;
        }
        ranks[index] = number - all->first_number;
    }
}

static void unrank(const bfs_space *space, const uint64_t *ranks, size_t count, bfs_word *states) {
    const strings *all = (const strings *)space;
    for (size_t index = 0; index < count; index++) {
        uint64_t number = ranks[index] + all->first_number;
        states[index] = 0;
        for (unsigned shift = 0; number > 0; shift += all->letter_bits) {
            states[index] |= ((number - 1) % all->letter_count + 1) << shift;
            number = (number - 1) / all->letter_count;
        }
    }
}

static int state_name(const bfs_space *space, const bfs_word *state, char *text, size_t capacity) {
    const strings *all = (const strings *)space;
    words_spelling word = {.length = 0};
    for (packed rest = fetch(state, space->state_words); rest != 0; rest >>= all->letter_bits) {
        word.letters[word.length++] = all->alphabet[first_code(all, rest) - 1];
    }
    return bfs_words_encode(words_view_of(&word), text, capacity);
}

/* A new letter joins the alphabet. */
static unsigned code_of(strings *all, words_letter letter) {
    unsigned index = 0;
    while (index < all->letter_count && all->alphabet[index] != letter) {
        index++;
    }
    all->alphabet[index] = letter;
    all->letter_count += index == all->letter_count;
    return index + 1;
}

static void make_room_for(strings *all, const words_spelling *word) {
    for (size_t position = 0; position < word->length; position++) {
        all->letter_bits += code_of(all, word->letters[position]) >> all->letter_bits;
    }
    all->longest = word->length > all->longest ? word->length : all->longest;
}

static void pack(strings *all, const words_spelling *word, bfs_word state[2]) {
    packed string = 0;
    for (size_t position = word->length; position-- > 0;) {
        string = string << all->letter_bits | code_of(all, word->letters[position]);
    }
    store(state, 2, string);
}

static void count_strings(strings *all, size_t shortest, size_t longest) {
    uint64_t exact[2] = {0, 0}; /* the strings that are too short, and the others; these may wrap */
    uint64_t exact_of_length = 1;
    double of_length = 1;
    for (size_t length = 0; length <= longest; length++) {
        exact[length >= shortest] += exact_of_length;
        all->space.state_bound += length >= shortest ? of_length : 0;
        exact_of_length *= all->letter_count;
        of_length *= all->letter_count;
    }
    if (all->space.state_words == 1 && all->space.state_bound < MOST_RANKS) {
        all->first_number = exact[0];
        all->space.rank_count = exact[1];
        all->space.rank = rank;
        all->space.unrank = unrank;
    }
}

static bool build(bfs_loader *loader, const words_case *puzzle, strings *all) {
    *all = (strings){.letter_bits = 1, .longest = 1, .has_all_edits = puzzle->has_all_edits};
    make_room_for(all, &puzzle->from.word);
    make_room_for(all, &puzzle->to.word);
    const size_t bits = all->longest * all->letter_bits;
    if (bits > MOST_BITS) {
        return bfs_refuse(loader,
                          "without a file, words over %u different letters may be %u long, not "
                          "%zu; leave out what the two begin and end with alike",
                          all->letter_count, MOST_BITS / all->letter_bits, all->longest);
    }
    const size_t gaps = all->has_all_edits ? 2 * all->longest : all->longest;
    all->space = (bfs_space){.size = sizeof(bfs_space),
                             .state_words = bits > WORD_BITS ? 2 : 1,
                             .max_degree = gaps * all->letter_count + 1,
                             .expand = expand,
                             .move_name = bfs_words_move_name,
                             .state_name = state_name,
                             .undirected = true};
    const size_t length = puzzle->from.word.length;
    count_strings(all, all->has_all_edits ? 0 : length, all->has_all_edits ? all->longest : length);
    return true;
}

bool bfs_words_offer_strings(bfs_loader *loader, const words_case *puzzle) {
    strings all;
    if (!build(loader, puzzle, &all)) {
        return false;
    }
    bfs_word start[2];
    bfs_word goal[2];
    pack(&all, &puzzle->from.word, start);
    pack(&all, &puzzle->to.word, goal);
    bfs_instance instance = {.space = &all.space,
                             .query = {.starts = start, .start_count = 1, .goals = goal},
                             .draw = bfs_words_draw,
                             .context = puzzle};
    if (all.has_all_edits || puzzle->from.word.length == puzzle->to.word.length) {
        instance.query.goal_count = puzzle->to.is_given ? 1 : 0;
    } else {
        instance.query.unreachable_because = "the words differ in length, which takes --edits all";
    }
    return bfs_offer(loader, &instance);
}
