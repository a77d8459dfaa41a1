/* Colours are from Okabe and Ito's and Paul Tol's palettes for the colour-blind. Markers and dashes
 * differ too, so that no series depends on its colour. Most markers are open, so that overlapping
 * ones show. */
#include "report/figures/look.h"

#include <string.h>

enum {
    REGULAR_COUNT = 10,
    SPARE_MARKER_COUNT = 5,
    SPARE_COLOUR_COUNT = 3,
    DASH_COUNT = 5
};

static const struct {
    const char *engine;
    look look;
} regulars[REGULAR_COUNT] = {
    {"list", {"#E69F00", 4, 1}},      {"ring", {"#0072B2", 6, 2}},
    {"array", {"#56B4E9", 8, 3}},     {"bitset", {"#009E73", 10, 4}},
    {"frontier", {"#882255", 14, 2}}, {"parallel", {"#332288", 5, 4}},
    {"dirop", {"#999933", 13, 5}},    {"bidir", {"#D55E00", 12, 5}},
    {"wave", {"#000000", 7, 1}},      {"auto", {"#CC79A7", 3, 3}},
};

static const char *const spare_colours[SPARE_COLOUR_COUNT] = {"#44AA99", "#AA4499", "#117733"};
static const int spare_markers[SPARE_MARKER_COUNT] = {2, 9, 1, 11, 15};

const look look_of_guide = {"#888888", -1, 2};

/* The index of the engine without its options, or REGULAR_COUNT. */
static size_t family_of(const char *engine) {
    size_t length = strcspn(engine, ": ");
    size_t family = 0;
    while (family < REGULAR_COUNT && (strlen(regulars[family].engine) != length ||
                                      strncmp(regulars[family].engine, engine, length) != 0)) {
        family++;
    }
    return family;
}

static size_t guest_number(look_book *book, const char *engine) {
    for (size_t i = 0; i < book->guest_count; i++) {
        if (strcmp(book->guests[i], engine) == 0) {
            return i;
        }
    }
    book->guests = pool_extend(book->pool, book->guests, book->guest_count, sizeof *book->guests);
    book->guests[book->guest_count] = engine;
    return book->guest_count++;
}

look look_by_number(size_t number) {
    /* The strongest colours come first. */
    static const size_t order[REGULAR_COUNT] = {1, 7, 3, 0, 8, 2, 9, 4, 5, 6};
    look chosen = regulars[order[number % REGULAR_COUNT]].look;
    chosen.dash = (int)(number % DASH_COUNT) + 1;
    return chosen;
}

look look_of_engine(look_book *book, const char *engine) {
    size_t family = family_of(engine);
    if (family < REGULAR_COUNT && strpbrk(engine, ": ") == NULL) {
        return regulars[family].look;
    }
    size_t guest = guest_number(book, engine);
    /* A variant keeps its engine's colour. Markers repeat, but then with other dashes. */
    const char *colour = family < REGULAR_COUNT ? regulars[family].look.colour
                                                : spare_colours[guest % SPARE_COLOUR_COUNT];
    const size_t dash = guest + 1 + guest / SPARE_MARKER_COUNT;
    return (look){colour, spare_markers[guest % SPARE_MARKER_COUNT], (int)(dash % DASH_COUNT) + 1};
}

int look_compare_engines(const char *left, const char *right) {
    int order = (int)family_of(left) - (int)family_of(right);
    return order != 0 ? order : strverscmp(left, right);
}
