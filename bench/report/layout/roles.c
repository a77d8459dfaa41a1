/* What `rows`, `x`, `y` and `value` mean to each kind of figure, and what they default to. */
#include "report/layout/view.h"

#include "report/data/catalogue.h"
#include "report/data/variable.h"

#include <string.h>

/* The keys as they are written. A name is NULL where its key is not. */
typedef struct given_terms {
    term_list rows;
    view_term x;
    view_term y;
    view_term value;
} given_terms;

static void add_term(memory_pool *pool, term_list *terms, view_term term) {
    if (term.name != NULL) {
        terms->items = pool_extend(pool, terms->items, terms->count, sizeof term);
        terms->items[terms->count++] = term;
    }
}

static term_list terms_of(memory_pool *pool, const view *self, const char *key) {
    const outline_entry *entry = outline_find(self->section, key);
    const name_list names = catalogue_values(pool, entry);
    term_list terms = {0};
    for (size_t i = 0; i < names.count; i++) {
        add_term(pool, &terms, (view_term){variable_spelling(names.items[i]), entry->line, NULL});
    }
    return terms;
}

static view_term term_of(memory_pool *pool, const view *self, const char *key) {
    const term_list terms = terms_of(pool, self, key);
    return terms.count > 0 ? terms.items[0] : (view_term){0};
}

static view_term either(view_term first, view_term second) {
    return first.name != NULL ? first : second;
}

static view_term usual(const view *self, const char *name) {
    return (view_term){name, self->section->line, NULL};
}

static bool differ(view_term first, view_term second) {
    return first.name != NULL && second.name != NULL && strcmp(first.name, second.name) != 0;
}

static bool has_term(const term_list *terms, const char *name) {
    bool is_found = false;
    for (size_t i = 0; i < terms->count; i++) {
        is_found = is_found || strcmp(terms->items[i].name, name) == 0;
    }
    return is_found;
}

static bool refuse(const view *self, const char *key, const char *cause, bfs_error *error) {
    if (outline_find(self->section, key) == NULL) {
        return true;
    }
    bfs_fail(error, BFS_FAULT_INPUT, "%s: %s; drop this line", key, cause);
    return view_blame(self, key, error);
}

/* Scatter plots, cactus plots and profiles show every instance by itself. */
static bool assign_by_instance(memory_pool *pool, view *self, const given_terms *given,
                               bfs_error *error) {
    static const char cause[] = "this kind of figure shows each instance by itself";
    const view_term lone_x = self->kind == CHART_SCATTER ? (view_term){0} : given->x;
    self->value = either(given->value, either(lone_x, usual(self, "seconds")));
    self->across = either(given->x, self->value);
    add_term(pool, &self->rows, usual(self, "label"));
    add_term(pool, &self->rows, usual(self, "instance"));
    return refuse(self, "rows", cause, error) && refuse(self, "bins", cause, error) &&
           (self->kind == CHART_SCATTER || !differ(self->across, self->value) ||
            refuse(self, "x", "this kind of figure shows one number", error));
}

/* Beside x, `rows` divides each engine into several curves. */
static void assign_lines(memory_pool *pool, view *self, given_terms *given) {
    if (given->x.name == NULL && given->rows.count > 0) {
        given->x = given->rows.items[--given->rows.count];
    }
    add_term(pool, &self->rows, either(given->x, usual(self, "distance")));
    self->columns = given->rows;
}

/* With something to go down it, a heatmap has x across in place of the engines. */
static void assign_grid(memory_pool *pool, view *self, const given_terms *given) {
    const bool has_x_across = self->type == VIEW_FIGURE && self->kind == CHART_HEATMAP &&
                              given->x.name != NULL && given->rows.count > 0;
    self->rows = given->rows;
    add_term(pool, has_x_across ? &self->columns : &self->rows, given->x);
    if (self->rows.count == 0) {
        add_term(pool, &self->rows, usual(self, "label"));
    }
}

/* Leaves `y` as the value, unless it divides the runs: as text does, or beside a `value`. */
static bool settle_y(memory_pool *pool, const view *self, given_terms *given, bfs_error *error) {
    if (given->y.name != NULL && variable_is_text(given->y.name)) {
        if (given->value.name == NULL && given->x.name != NULL &&
            !variable_is_text(given->x.name)) {
            given->value = given->x;
            given->x = (view_term){0};
        }
        add_term(pool, &given->rows, given->y);
        return true;
    }
    if (!differ(given->y, given->value)) {
        given->value = either(given->value, given->y);
        return true;
    }
    add_term(pool, &given->rows, given->y);
    return self->kind == CHART_HEATMAP ||
           refuse(self, "y", "`value` already says what this figure shows", error);
}

/* Where a heatmap's columns are taken, each engine has a block of rows. */
static void keep_engines_apart(memory_pool *pool, view *self) {
    if (has_term(&self->rows, "engine") || has_term(&self->columns, "engine")) {
        return;
    }
    if (self->kind != CHART_HEATMAP || self->columns.count == 0) {
        add_term(pool, &self->columns, usual(self, "engine"));
        return;
    }
    const term_list inner = self->rows;
    self->rows = (term_list){0};
    add_term(pool, &self->rows, usual(self, "engine"));
    for (size_t i = 0; i < inner.count; i++) {
        add_term(pool, &self->rows, inner.items[i]);
    }
}

bool view_assign_roles(memory_pool *pool, view *self, bfs_error *error) {
    given_terms given = {terms_of(pool, self, "rows"), term_of(pool, self, "x"),
                         term_of(pool, self, "y"), term_of(pool, self, "value")};
    if (!settle_y(pool, self, &given, error)) {
        return false;
    }
    self->value = either(given.value, usual(self, "seconds"));
    if (self->type != VIEW_FIGURE || self->kind == CHART_BARS || self->kind == CHART_HEATMAP) {
        assign_grid(pool, self, &given);
    } else if (self->kind == CHART_LINES) {
        assign_lines(pool, self, &given);
    } else if (!assign_by_instance(pool, self, &given, error)) {
        return false;
    }
    keep_engines_apart(pool, self);
    return true;
}
