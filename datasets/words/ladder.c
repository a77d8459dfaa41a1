/* The space of a word list. The neighbours are found once: for each position, words that agree
 * everywhere else meet in a hash table, and a word without that letter is looked up in the list. */
#include "words/puzzle.h"

#include <stdlib.h>
#include <string.h>

enum {
    MOST_PAIRS = 1 << 28
};

typedef struct builder {
    bfs_loader *loader;
    const words_list *list;
    uint32_t *active; /* the words that reach as far as the position in hand */
    size_t active_count;
    uint32_t *earlier;       /* of each word: the last one before it with the same pattern */
    uint32_t *earlier_count; /* and how many such there are */
    words_table patterns;
    uint32_t (*pairs)[2];
    size_t pair_count;
    size_t pair_capacity;
} builder;

static bool make_room_for_pairs(builder *build, size_t more) {
    if (build->pair_count + more > MOST_PAIRS) {
        return bfs_refuse(build->loader,
                          "more than %d pairs of these words are one move apart; use fewer words",
                          MOST_PAIRS);
    }
    build->pairs = bfs_loader_reserve(build->loader, build->pairs, &build->pair_capacity,
                                      build->pair_count + more, sizeof *build->pairs);
    return build->pairs != NULL;
}

static void add_pair(builder *build, uint32_t one, uint32_t other) {
    build->pairs[build->pair_count][0] = one;
    build->pairs[build->pair_count++][1] = other;
}

static bool pair_replacements(builder *build, size_t position) {
    if (!bfs_words_clear_table(build->loader, &build->patterns, build->active_count)) {
        return false;
    }
    size_t pairs = 0;
    for (size_t index = 0; index < build->active_count; index++) {
        const uint32_t word = build->active[index];
        uint32_t *slot =
            bfs_words_slot(build->list, &build->patterns, words_at(build->list, word), position);
        build->earlier[word] = *slot;
        build->earlier_count[word] = *slot == WORDS_NONE ? 0 : build->earlier_count[*slot] + 1;
        pairs += build->earlier_count[word];
        *slot = word;
    }
    if (!make_room_for_pairs(build, pairs)) {
        return false;
    }
    for (size_t index = 0; index < build->active_count; index++) {
        const uint32_t word = build->active[index];
        for (uint32_t other = build->earlier[word]; other != WORDS_NONE;
             other = build->earlier[other]) {
            add_pair(build, word, other);
        }
    }
    return true;
}

static bool pair_deletions(builder *build, size_t position) {
    if (!make_room_for_pairs(build, build->active_count)) {
        return false;
    }
    for (size_t index = 0; index < build->active_count; index++) {
        const words_view word = words_at(build->list, build->active[index]);
        if (position > 0 && word.letters[position] == word.letters[position - 1]) {
            continue; /* deleting either of a double letter is the same move */
        }
        words_letter letters[WORDS_MAX_LENGTH];
        memcpy(letters, word.letters, position * sizeof *letters);
        memcpy(letters + position, word.letters + position + 1,
               (word.length - position - 1) * sizeof *letters);
        const uint32_t shorter =
            bfs_words_find(build->list, (words_view){letters, word.length - 1});
        if (shorter != WORDS_NONE) {
            add_pair(build, build->active[index], shorter);
        }
    }
    return true;
}

static void keep_longer_than(builder *build, size_t length) {
    size_t kept = 0;
    for (size_t index = 0; index < build->active_count; index++) {
        build->active[kept] = build->active[index];
        kept += words_at(build->list, build->active[index]).length > length;
    }
    build->active_count = kept;
}

static bool find_pairs(builder *build, bool has_all_edits) {
    const size_t count = build->list->count;
    build->active = bfs_loader_allocate(build->loader, 3 * count, sizeof(uint32_t));
    if (build->active == NULL) {
        return false;
    }
    build->earlier = build->active + count;
    build->earlier_count = build->earlier + count;
    for (; build->active_count < count; build->active_count++) {
        build->active[build->active_count] = (uint32_t)build->active_count;
    }
    for (size_t position = 0; build->active_count > 0; position++) {
        keep_longer_than(build, position);
        if (!bfs_may_work(build->loader) || !pair_replacements(build, position) ||
            (has_all_edits && !pair_deletions(build, position))) {
            return false;
        }
    }
    return true;
}

int bfs_words_compare_numbers(const void *left, const void *right) {
    const uint32_t one = *(const uint32_t *)left;
    const uint32_t other = *(const uint32_t *)right;
    return (one > other) - (one < other);
}

static bool gather_neighbours(const builder *build, words_ladder *ladder) {
    const size_t count = build->list->count;
    uint32_t *starts = bfs_loader_allocate(build->loader, count + 1, sizeof *starts);
    uint32_t *neighbours =
        bfs_loader_allocate(build->loader, build->pair_count, 2 * sizeof *starts);
    if (starts == NULL || neighbours == NULL) {
        return false;
    }
    for (size_t pair = 0; pair < build->pair_count; pair++) {
        starts[build->pairs[pair][0]]++;
        starts[build->pairs[pair][1]]++;
    }
    for (size_t word = 0; word < count; word++) {
        starts[word + 1] += starts[word];
    }
    for (size_t pair = 0; pair < build->pair_count; pair++) {
        neighbours[--starts[build->pairs[pair][0]]] = build->pairs[pair][1];
        neighbours[--starts[build->pairs[pair][1]]] = build->pairs[pair][0];
    }
    for (size_t word = 0; word < count; word++) {
        const size_t degree = starts[word + 1] - starts[word];
        qsort(neighbours + starts[word], degree, sizeof *neighbours, bfs_words_compare_numbers);
        if (degree > ladder->most_neighbours) {
            ladder->most_neighbours = degree;
        }
    }
    ladder->starts = starts;
    ladder->neighbours = neighbours;
    return true;
}

BFS_INLINE size_t children_of(const bfs_space *space, const bfs_word *parent, bfs_word *children) {
    const words_ladder *ladder = (const words_ladder *)space;
    const uint32_t *neighbours = ladder->exits.items;
    size_t count = ladder->exits.count;
    if (*parent < ladder->listed_count) {
        neighbours = ladder->neighbours + ladder->starts[*parent];
        count = ladder->starts[*parent + 1] - ladder->starts[*parent];
    }
    for (size_t index = 0; index < count; index++) {
        children[index] = neighbours[index];
    }
    return count;
}

/* Moves leave an unlisted start, but none lands on it. */
BFS_INLINE size_t parents_of(const bfs_space *space, const bfs_word *child, bfs_word *parents) {
    const words_ladder *ladder = (const words_ladder *)space;
    if (*child == ladder->listed_count) {
        return 0;
    }
    const uint32_t word = (uint32_t)*child;
    size_t count = children_of(space, child, parents);
    if (ladder->exits.count > 0 && bsearch(&word, ladder->exits.items, ladder->exits.count,
                                           sizeof word, bfs_words_compare_numbers) != NULL) {
        parents[count++] = ladder->listed_count;
    }
    return count;
}

static size_t expand(const bfs_space *space, const bfs_word *parents, size_t count,
                     const bfs_children *children) {
    return bfs_expand_each(space, parents, count, children, children_of);
}

static size_t predecessors(const bfs_space *space, const bfs_word *children, size_t count,
                           const bfs_children *parents) {
    return bfs_expand_each(space, children, count, parents, parents_of);
}

static int state_name(const bfs_space *space, const bfs_word *state, char *text, size_t capacity) {
    return bfs_words_encode(words_at(((const words_ladder *)space)->list, *state), text, capacity);
}

void bfs_words_describe_space(words_ladder *ladder) {
    const words_list *list = ladder->list;
    const bool is_start_listed = list->count == ladder->listed_count;
    const size_t most_parents = ladder->most_neighbours + 1;
    ladder->space = (bfs_space){
        .size = sizeof(bfs_space),
        .state_words = 1,
        .max_degree = ladder->exits.count > most_parents ? ladder->exits.count : most_parents,
        .state_bound = (double)list->count,
        .expand = expand,
        .move_name = bfs_words_move_name,
        .state_name = state_name,
        .undirected = is_start_listed,
        .predecessors = is_start_listed ? NULL : predecessors,
        .rank_count = list->count,
        .state_is_rank = true};
}

bool bfs_words_build_ladder(bfs_loader *loader, words_case *puzzle, words_ladder *ladder) {
    words_list *list = &puzzle->list;
    *ladder = (words_ladder){
        .list = list, .has_all_edits = puzzle->has_all_edits, .listed_count = list->count};
    builder build = {.loader = loader, .list = list};
    if (!find_pairs(&build, puzzle->has_all_edits) || !gather_neighbours(&build, ladder)) {
        return false;
    }
    bfs_words_describe_space(ladder);
    return true;
}
