/* The folder tables/: each table in each format, the macros, and the methods paragraph. */
#ifndef REPORT_TABLES_FILES_H
#define REPORT_TABLES_FILES_H

#include "report/tables/table.h"

typedef struct table_files {
    const table *const *for_papers; /* also as LaTeX, whole and a section at a time */
    size_t paper_count;
    const table *const *for_reference;
    size_t reference_count;
    const char *methods;
} table_files;

/* A table without rows gets no file. */
bool table_files_write(memory_pool *pool, const table_files *contents, const char *folder,
                       bfs_error *error);

#endif
