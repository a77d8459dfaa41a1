/* [engine NAME] sections: other people's programs that take part as engines. */
#ifndef EXPERIMENT_PROGRAMS_H
#define EXPERIMENT_PROGRAMS_H

#include "experiment/outline.h"

bool programs_is_section(const outline_section *section);

/* Adds to `programs`, under its name, two fields of a record as JSON: the section's `command`, and
 * a `program_hash` of the files that the command names. An error names the line. */
bool programs_read(const outline *file, const outline_section *section, json_t *programs,
                   bfs_error *error);

#endif
