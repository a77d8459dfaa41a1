/* What the readers said about an experiment's files while it was checked. A file may be loaded for
 * many points and sections, and each remark is to be told once. */
#ifndef EXPERIMENT_REMARKS_H
#define EXPERIMENT_REMARKS_H

#include "experiment/sweep.h"

/* The `remark` of a request whose context is the sweep. */
void remarks_keep(void *context, const char *message);

void remarks_print(const sweep *sections, size_t count, FILE *out);

#endif
