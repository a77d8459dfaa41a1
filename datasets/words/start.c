/* A start that is not listed. It joins the list as its last word for the length of one case. Its
 * neighbours are found by trying every move, so the ladder is not built again. */
#include "words/puzzle.h"

#include <stdlib.h>
#include <string.h>

/* Each letter is kept as a word of its own, so that a list serves as the set. */
static bool collect_alphabet(bfs_loader *loader, words_ladder *ladder) {
    const words_list *list = ladder->list;
    for (size_t index = 0; index < list->starts[ladder->listed_count]; index++) {
        if (!bfs_words_add(loader, &ladder->alphabet, (words_view){&list->letters[index], 1})) {
            return false;
        }
    }
    return true;
}

/* Looks up the start with `removed` letters at `position` exchanged for those of `inserted`. */
static bool try_edit(bfs_loader *loader, words_ladder *ladder, size_t position, size_t removed,
                     words_view inserted) {
    const words_view start = words_at(ladder->list, ladder->listed_count);
    const size_t tail = start.length - position - removed;
    words_letter letters[WORDS_MAX_LENGTH + 1];
    memcpy(letters, start.letters, position * sizeof *letters);
    memcpy(letters + position, inserted.letters, inserted.length * sizeof *letters);
    memcpy(letters + position + inserted.length, start.letters + position + removed,
           tail * sizeof *letters);
    const uint32_t found =
        bfs_words_find(ladder->list, (words_view){letters, position + inserted.length + tail});
    if (found >= ladder->listed_count) {
        return true;
    }
    words_numbers *exits = &ladder->exits;
    exits->items = bfs_loader_reserve(loader, exits->items, &exits->capacity, exits->count + 1,
                                      sizeof *exits->items);
    if (exits->items == NULL) {
        return false;
    }
    exits->items[exits->count++] = found;
    return true;
}

/* Of the places in a run of one letter, only the first inserts or deletes it: all give one word. */
static bool try_position(bfs_loader *loader, words_ladder *ladder, size_t position) {
    const words_view start = words_at(ladder->list, ladder->listed_count);
    const bool is_inside = position < start.length;
    for (size_t index = 0; index < ladder->alphabet.count; index++) {
        const words_view letter = words_at(&ladder->alphabet, index);
        const bool inserts = ladder->has_all_edits &&
                             (position == 0 || start.letters[position - 1] != letter.letters[0]);
        if ((is_inside && !try_edit(loader, ladder, position, 1, letter)) ||
            (inserts && !try_edit(loader, ladder, position, 0, letter))) {
            return false;
        }
    }
    const bool deletes = ladder->has_all_edits && is_inside &&
                         (position == 0 || start.letters[position - 1] != start.letters[position]);
    return !deletes || try_edit(loader, ladder, position, 1, (words_view){start.letters, 0});
}

static bool find_exits(bfs_loader *loader, words_ladder *ladder) {
    if (ladder->alphabet.count == 0 && !collect_alphabet(loader, ladder)) {
        return false;
    }
    const size_t length = words_at(ladder->list, ladder->listed_count).length;
    for (size_t position = 0; position <= length; position++) {
        if (!try_position(loader, ladder, position)) {
            return false;
        }
    }
    if (ladder->exits.count > 0) {
        qsort(ladder->exits.items, ladder->exits.count, sizeof(uint32_t),
              bfs_words_compare_numbers);
    }
    return true;
}

bool bfs_words_set_start(bfs_loader *loader, words_ladder *ladder, words_view start) {
    words_list *list = ladder->list;
    if (list->count > ladder->listed_count) {
        bfs_words_drop_last(list);
    }
    ladder->exits.count = 0;
    if (!bfs_words_add(loader, list, start) ||
        (list->count > ladder->listed_count && !find_exits(loader, ladder))) {
        return false;
    }
    bfs_words_describe_space(ladder);
    return true;
}
