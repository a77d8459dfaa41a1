/* The files that a report reads and writes in a folder of results. */
#ifndef REPORT_DATA_FOLDER_H
#define REPORT_DATA_FOLDER_H

#include "common/files.h"

#include <jansson.h>

/* file_begin for FOLDER/NAME.EXTENSION. */
bool folder_begin(file_draft *draft, const char *folder, const char *name, const char *extension,
                  bfs_error *error);

/* `*document` is a JSON object to be released, or NULL if there is no such file. */
bool folder_read_json(const char *folder, const char *name, json_t **document, bfs_error *error);

/* Removes the files that the folder's list names, which an earlier report wrote, and no others.
 * Then lists those that the caller is about to write. */
bool folder_claim(const char *folder, const char *const *names, size_t count, bfs_error *error);

#endif
