/* Reads a variable for every observation, sorts equal readings together, and orders what is left.
 */
#include "report/statistics/levels.h"

#include "common/numbers.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

typedef struct entry {
    reading value;
    size_t observation;
    size_t length; /* of the run of equal readings that it begins, once they are sorted */
} entry;

bool level_is_missing(const level *one) {
    return one->cell.exact[0] == '\0' && isnan(one->number);
}

size_t levels_count_known(const level_list *levels) {
    return levels->count - level_is_missing(&levels->items[levels->count - 1]);
}

static bool is_missing(reading value) {
    return value.text == NULL && isnan(value.number);
}

/* NAN comes last. */
static int compare_readings(reading first, reading second) {
    const int order = numbers_order(fmin(first.number, INFINITY), fmin(second.number, INFINITY));
    const char *left = record_or_empty(first.text);
    const char *right = record_or_empty(second.text);
    return order != 0 || strcmp(left, right) == 0 ? order : strverscmp(left, right);
}

static int compare_entries(const void *left, const void *right) {
    const entry *first = left;
    const entry *second = right;
    const int order = compare_readings(first->value, second->value);
    return order != 0 ? order
                      : numbers_order((double)first->observation, (double)second->observation);
}

typedef struct ordering {
    bool by_file;
    bool by_number;
} ordering;

static int compare_levels(const void *left, const void *right, void *context) {
    const ordering *rule = context;
    const entry *first = *(const entry *const *)left;
    const entry *second = *(const entry *const *)right;
    int order = (int)is_missing(first->value) - (int)is_missing(second->value);
    if (order == 0 && rule->by_file) {
        order = numbers_order((double)first->value.order, (double)second->value.order);
    }
    if (order == 0 && rule->by_number) {
        order = compare_readings(first->value, second->value);
    }
    return order != 0 ? order
                      : numbers_order((double)first->observation, (double)second->observation);
}

typedef struct extent {
    double least;
    double greatest;
    bool is_whole;
    size_t bins;
} extent;

static double edge_of(const extent *range, size_t bin) {
    const double edge =
        range->least + (range->greatest - range->least) * (double)bin / (double)range->bins;
    /* 0.1 * 3 must not lie above the 0.3 that a file writes. */
    char digits[32];
    snprintf(digits, sizeof digits, "%.14g", edge);
    return bin == 0 || bin == range->bins ? edge : strtod(digits, NULL);
}

/* A bin of whole numbers is named by the first and last that it holds. */
static table_cell name_bin(memory_pool *pool, const extent *range, size_t bin, quantity_unit unit) {
    double low = edge_of(range, bin);
    double high = edge_of(range, bin + 1);
    if (range->is_whole) {
        low = ceil(low);
        high = bin + 1 == range->bins ? high : ceil(high) - 1;
    }
    const table_cell first = quantity_cell(pool, low, unit);
    const table_cell last = quantity_cell(pool, high, unit);
    if (low == high) {
        return first;
    }
    const char *dash = strpbrk(first.shown, " -") != NULL ? " to " : "-";
    return (table_cell){pool_format(pool, "%s%s%s", first.shown, dash, last.shown),
                        pool_format(pool, "%s..%s", first.exact, last.exact), true};
}

static extent extent_of(const entry *entries, size_t count, size_t bins) {
    extent range = {NAN, NAN, true, bins};
    for (size_t i = 0; i < count; i++) {
        const double number = entries[i].value.number;
        range.least = fmin(range.least, number);
        range.greatest = fmax(range.greatest, number);
        range.is_whole = range.is_whole && (isnan(number) || number == floor(number));
    }
    /* More bins than that would have no value to hold. */
    const double span = range.greatest - range.least;
    if (!(span > 0) || (range.is_whole && span + 1 < (double)bins)) {
        range.bins = span > 0 ? (size_t)span + 1 : 1;
    }
    return range;
}

/* Each number becomes the place of its bin. Returns the bins' cells. */
static table_cell *put_in_bins(memory_pool *pool, entry *entries, size_t count, extent range,
                               quantity_unit unit) {
    table_cell *cells = pool_allocate(pool, range.bins, sizeof *cells);
    for (size_t bin = 0; bin < range.bins; bin++) {
        cells[bin] = name_bin(pool, &range, bin, unit);
    }
    qsort(entries, count, sizeof *entries, compare_entries);
    size_t bin = 0;
    double end = edge_of(&range, 1);
    for (size_t i = 0; i < count && !isnan(entries[i].value.number); i++) {
        while (bin + 1 < range.bins && entries[i].value.number >= end) {
            end = edge_of(&range, ++bin + 1);
        }
        entries[i].value = (reading){.number = (double)bin + 1};
    }
    return cells;
}

static table_cell cell_of(memory_pool *pool, const variable *key, const observation *seen,
                          reading value, const table_cell *bins) {
    if (key == &variable_engine) {
        return (table_cell){seen->engine->shown, seen->engine->title, false};
    }
    if (bins != NULL && !isnan(value.number)) {
        return bins[(size_t)value.number - 1];
    }
    return value.text != NULL ? (table_cell){value.text, value.text, false}
                              : quantity_cell(pool, value.number, quantity_averaged(key->unit));
}

/* The first entry of each run of equal readings. */
static const entry **find_runs(memory_pool *pool, entry *entries, size_t count, size_t *found) {
    qsort(entries, count, sizeof *entries, compare_entries);
    const entry **firsts = pool_allocate(pool, count, sizeof(const entry *));
    entry *first = NULL;
    for (size_t i = 0; i < count; i++) {
        if (first == NULL || compare_readings(first->value, entries[i].value) != 0) {
            first = &entries[i];
            firsts[(*found)++] = first;
        }
        first->length++;
    }
    return firsts;
}

level_list levels_of(memory_pool *pool, const selection *chosen, const variable *key, size_t bins,
                     bool follows_file) {
    memory_pool scratch = {0};
    entry *entries = pool_allocate(&scratch, chosen->count, sizeof *entries);
    level_list levels = {.is_numeric = !variable_is_text(key->name)};
    for (size_t i = 0; i < chosen->count; i++) {
        reading value = key->read(pool, key, &chosen->items[i]);
        value.number = isfinite(value.number) ? value.number : NAN;
        levels.is_numeric = levels.is_numeric && (is_missing(value) || !isnan(value.number));
        entries[i] = (entry){value, i, 0};
    }
    const table_cell *bin_cells = NULL;
    if (bins > 0 && levels.is_numeric) {
        const extent range = extent_of(entries, chosen->count, bins);
        bin_cells = put_in_bins(pool, entries, chosen->count, range, quantity_averaged(key->unit));
        for (size_t bin = 0; bin < range.bins; bin++) {
            names_add(pool, &levels.bins, bin_cells[bin].shown);
        }
    }
    const entry **firsts = find_runs(&scratch, entries, chosen->count, &levels.count);
    ordering rule = {follows_file || !levels.is_numeric, levels.is_numeric};
    qsort_r(firsts, levels.count, sizeof(const entry *), compare_levels, &rule);
    levels.items = pool_allocate(pool, levels.count, sizeof *levels.items);
    levels.of_observation = pool_allocate(pool, chosen->count, sizeof *levels.of_observation);
    for (size_t i = 0; i < levels.count; i++) {
        const observation *seen = &chosen->items[firsts[i]->observation];
        const reading value = firsts[i]->value;
        levels.items[i] =
            (level){cell_of(pool, key, seen, value, bin_cells), value.number, seen->engine};
        for (size_t j = 0; j < firsts[i]->length; j++) {
            levels.of_observation[firsts[i][j].observation] = i;
        }
    }
    pool_release(&scratch);
    return levels;
}
