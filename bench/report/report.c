/* The steps of a report. */
#include "report/report.h"

#include "report/folder.h"
#include "report/summary.h"

static bool save_table(const table *contents, const char *folder, const char *name,
                       const char *extension, void (*writer)(const table *, FILE *),
                       bfs_error *error) {
    file_draft draft;
    if (!folder_begin(&draft, folder, name, extension, error)) {
        return false;
    }
    writer(contents, draft.stream);
    return file_commit(&draft, error);
}

static bool report_with(memory_pool *pool, const char *folder, FILE *summary, bfs_error *error) {
    run_list runs;
    if (!runs_read(pool, pool_format(pool, "%s/runs.jsonl", folder), &runs, error)) {
        return false;
    }
    result_set results = results_arrange(pool, &runs);
    const table *overview = summary_table(pool, &results);
    const char *tables = pool_format(pool, "%s/tables", folder);
    table_write_terminal(overview, summary);
    return save_table(runs.rows, folder, "runs", "csv", table_write_csv, error) &&
           file_make_folder(tables, error) &&
           save_table(overview, tables, "summary", "csv", table_write_csv, error) &&
           save_table(overview, tables, "summary", "md", table_write_markdown, error);
}

bool report_folder(const char *folder, FILE *summary, bfs_error *error) {
    memory_pool pool = {0};
    bool reported = report_with(&pool, folder, summary, error);
    pool_release(&pool);
    return reported;
}
