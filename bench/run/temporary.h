/* A folder for one child's temporary files, which a killed search cannot remove itself. */
#ifndef RUN_TEMPORARY_H
#define RUN_TEMPORARY_H

#include "common/files.h"

/* A new folder beneath TMPDIR, by its absolute path. The path is empty if none can be made: most
 * searches need none, and one that does will say what is wrong with TMPDIR. */
file_path temporary_create(void);

/* Removes the folder with all it holds. Links are removed, and never followed. */
void temporary_remove(const file_path *folder);

#endif
