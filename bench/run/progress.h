/* How far an experiment has come, on standard error: a line for each finished section, and on a
 * terminal a live line below them. */
#ifndef RUN_PROGRESS_H
#define RUN_PROGRESS_H

#include "bfsbench/result.h"

typedef struct progress {
    bool is_live;
    uint64_t planned; /* runs */
    uint64_t done;
    double start;

    /* Of the current section. */
    const char *label;
    double section_start;
    uint64_t stored;
    uint64_t measured[BFS_ERROR + 1]; /* by status */
} progress;

progress progress_begin(uint64_t planned);
void progress_begin_section(progress *meter, const char *label);
void progress_end_section(const progress *meter);

/* Says on the live line what is happening now. */
void progress_show(const progress *meter, const char *activity);

/* Wipes the live line, before anything else is printed. */
void progress_clear(const progress *meter);

void progress_count_stored(progress *meter);
void progress_count_measured(progress *meter, const char *status);

#endif
