/* The experiments of bench/suites, which the build puts into the program. */
#ifndef EXPERIMENT_SUITES_H
#define EXPERIMENT_SUITES_H

typedef struct suite {
    const char *name;
    const char *text;
} suite;

/* It ends with an entry whose name is NULL. */
extern const suite embedded_suites[];

/* NULL if no suite has that name, or if a file in the current folder has it too. */
const char *suite_text(const char *name);

#endif
