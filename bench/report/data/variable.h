/* Anything that a table or figure can show, or divide the runs by. */
#ifndef REPORT_DATA_VARIABLE_H
#define REPORT_DATA_VARIABLE_H

#include "report/data/selection.h"
#include "report/text/quantity.h"

/* A variable's value for one observation. */
typedef struct reading {
    double number;    /* NAN if it is none; INFINITY if the engine gave no answer */
    const char *text; /* NULL if the number says it all */
    size_t order;     /* where the experiment file lists it, if it does */
} reading;

typedef struct variable variable;

struct variable {
    const char *name;  /* as a section writes it */
    const char *label; /* for an axis */
    quantity_unit unit;
    bool may_be_undefined; /* for some instances, which then say nothing of the others */
    reading (*read)(memory_pool *pool, const variable *self, const observation *seen);
    double (*derive)(const run_record *record); /* NULL for a number that records hold */
    const variable *ratio_of; /* it is the baseline's value of this over one's own */
};

extern const variable variable_label;
extern const variable variable_instance;
extern const variable variable_engine;
extern const variable variable_distance;
extern const variable variable_state_bound;
extern const variable variable_expanded;
extern const variable variable_generated;
extern const variable variable_states;
extern const variable variable_settled; /* states in the layers before the goal's */
extern const variable variable_seconds;
extern const variable variable_node_seconds;
extern const variable variable_peak_bytes;
extern const variable variable_state_bytes;
extern const variable variable_speedup;
extern const variable variable_structures[BFS_STRUCTURE_COUNT];

/* One of the report's own, or else the record's number of that name. */
const variable *variable_named(memory_pool *pool, const char *name);
const variable *variable_of_parameter(memory_pool *pool, const char *name);
const variable *variable_of_engine_option(memory_pool *pool, const char *name);

/* The names of the report's own and of the numbers that records.md lists. */
name_list variable_names(memory_pool *pool);

/* Whether it is `label`, `engine` or another of the report's own that is no number. */
bool variable_is_text(const char *name);

/* Whether it is known even where an engine gave no answer, as a distance or an option is. */
bool variable_is_given(const variable *self);

/* Where the unit begins in its label, as in "Time (s)"; or the label's length. */
size_t variable_unit_start(const variable *self);

/* "seed" for "seeds" and "file" for "files", as in an [instances] section; otherwise the same. */
const char *variable_spelling(const char *name);

/* For a variable of the record: its value there, and its median over an outcome's repetitions,
 * which is INFINITY after a failure. */
double variable_in_record(const variable *self, const run_record *record);
double variable_in_outcome(const variable *self, const outcome *one);

#endif
