/* Colours are from Okabe and Ito's and Paul Tol's palettes for the colour-blind. Markers and dashes
 * differ too, so that no series depends on its colour. Most markers are open, so that overlapping
 * ones show. */
#include "report/figures/look.h"

#include "report/data/engine_name.h"

#include <string.h>

enum {
    SPARE_MARKER_COUNT = 5,
    SPARE_COLOUR_COUNT = 6,
    DASH_COUNT = 5
};

/* In the order of engine_family. */
static const look regulars[ENGINE_FAMILY_COUNT] = {
    {"#E69F00", 4, 1},         {"#0072B2", 6, 2}, {"#56B4E9", 8, 3},  {"#009E73", 10, 4},
    {"#882255", 14, 2},        {"#332288", 5, 4}, {"#999933", 13, 5}, {"#D55E00", 12, 5},
    {"#000000", LOOK_DISC, 1}, {"#CC79A7", 3, 3},
};

static const char *const spare_colours[SPARE_COLOUR_COUNT] = {"#AA4499", "#117733", "#44AA99",
                                                              "#663333", "#CC6677", "#777777"};
static const int spare_markers[SPARE_MARKER_COUNT] = {2, 9, 1, 11, 15};

const look look_of_guide = {"#888888", -1, 2};

look look_by_number(size_t number) {
    /* The strongest colours come first. */
    static const size_t order[ENGINE_FAMILY_COUNT] = {1, 7, 3, 0, 8, 2, 9, 4, 5, 6};
    look chosen = regulars[order[number % ENGINE_FAMILY_COUNT]];
    chosen.dash = (int)(number % DASH_COUNT) + 1;
    return chosen;
}

look look_of_engine(look_book *book, const char *engine) {
    const size_t family = engine_family(engine);
    if (family < ENGINE_FAMILY_COUNT && strpbrk(engine, ": ") == NULL) {
        return regulars[family];
    }
    names_add_once(book->pool, &book->guests, engine);
    const size_t guest = names_position(&book->guests, engine);
    /* Markers repeat, but then with other dashes. */
    const size_t dash = guest + 1 + guest / SPARE_MARKER_COUNT;
    return (look){spare_colours[guest % SPARE_COLOUR_COUNT],
                  spare_markers[guest % SPARE_MARKER_COUNT], (int)(dash % DASH_COUNT) + 1};
}

const char *look_unused(const name_list *used, const char *colour) {
    const char *next = colour;
    for (size_t i = 0; i < SPARE_COLOUR_COUNT + ENGINE_FAMILY_COUNT && names_has(used, next); i++) {
        next = i < SPARE_COLOUR_COUNT ? spare_colours[i] : regulars[i - SPARE_COLOUR_COUNT].colour;
    }
    return names_has(used, next) ? colour : next;
}
