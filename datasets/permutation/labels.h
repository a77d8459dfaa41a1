/* Lines of the form `name = value` that stand for an option in a file. */
#ifndef PERMUTATION_LABELS_H
#define PERMUTATION_LABELS_H

#include "bfsbench/text.h"

/* Whether the line begins with one of these labels, which are separated by spaces. */
bool bfs_begins_with_label(bfs_span line, const char *labels);

/* Each reads `rest`, the line after the label, into `value`. If the option of that name is given,
 * `value` must hold its setting, which stays, with a remark where the two differ. */
bool bfs_read_labelled_number(const bfs_text *text, const char *option, bfs_span rest,
                              uint64_t least, uint64_t most, uint64_t *value);

/* For two choices, as in "no|yes": `value` is whether it is the second. */
bool bfs_read_labelled_choice(const bfs_text *text, const char *option, bfs_span rest,
                              const char *choices, bool *value);

#endif
