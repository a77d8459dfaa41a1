/* The steps of a report: read everything, then write the tables, the figures and the page. */
#include "report/report.h"

#include "report/folder.h"
#include "report/gnuplot.h"
#include "report/micro.h"
#include "report/page.h"
#include "report/settings.h"
#include "report/summary.h"

#include <string.h>

typedef struct report {
    memory_pool *pool;
    const char *folder;
    run_list runs;
    result_set results;
    micro_list micro;
    const table *summary;
    const table *unanswered;
    const table *microbenchmarks;
    const table *provenance;
} report;

static bool read_folder(report *self, bfs_error *error) {
    file_path records;
    json_t *micro = NULL;
    json_t *provenance = NULL;
    bool is_read = file_join(&records, self->folder, "runs.jsonl", error) &&
                   runs_read(self->pool, records.text, &self->runs, error) &&
                   folder_read_json(self->folder, "micro.json", &micro, error) &&
                   folder_read_json(self->folder, "provenance.json", &provenance, error);
    if (is_read) {
        self->results = results_arrange(self->pool, &self->runs);
        self->micro = micro_read(self->pool, micro);
        self->summary = summary_table(self->pool, &self->results);
        self->unanswered = summary_unanswered_table(self->pool, &self->results);
        self->microbenchmarks = micro_table(self->pool, &self->micro);
        self->provenance = page_provenance_table(self->pool, provenance);
    }
    json_decref(micro);
    json_decref(provenance);
    return is_read;
}

static const char *subfolder(const report *self, const char *name) {
    bool has_slash = self->folder[0] == '\0' || self->folder[strlen(self->folder) - 1] == '/';
    return pool_format(self->pool, "%s%s%s", self->folder, has_slash ? "" : "/", name);
}

static bool save_table(const table *contents, const char *folder, const char *extension,
                       void (*writer)(const table *, FILE *), bfs_error *error) {
    file_draft draft;
    if (!folder_begin(&draft, folder, contents->name, extension, error)) {
        return false;
    }
    writer(contents, draft.stream);
    return file_commit(&draft, error);
}

static bool write_tables(const report *self, bfs_error *error) {
    const table *all[] = {self->summary, self->unanswered, self->microbenchmarks};
    static const char *const extensions[] = {"csv", "md", NULL};
    const char *names[sizeof all / sizeof(const table *)];
    const table *filled[sizeof names / sizeof *names];
    size_t count = 0;
    for (size_t i = 0; i < sizeof names / sizeof *names; i++) {
        if (all[i]->row_count > 0) {
            filled[count] = all[i];
            names[count++] = all[i]->name;
        }
    }
    const char *folder = subfolder(self, "tables");
    bool saved = save_table(self->runs.rows, self->folder, "csv", table_write_csv, error) &&
                 folder_claim(folder, names, count, extensions, error);
    for (size_t i = 0; saved && i < count; i++) {
        saved = save_table(filled[i], folder, "csv", table_write_csv, error) &&
                save_table(filled[i], folder, "md", table_write_markdown, error);
    }
    return saved;
}

static bool sweeps_depth(memory_pool *pool, const result_group *group) {
    name_list swept = settings_swept(pool, group);
    return settings_lists(&swept, "depth");
}

static void choose_figures(figure_list *figures, const result_group *group) {
    size_t before = figures->count;
    figure_add_sizes(figures, group);
    if (sweeps_depth(figures->pool, group)) {
        figure_add_depths(figures, group, 2);
    } else if (figures->count == before) {
        /* Depths that instances merely happen to have need more to show a trend. */
        figure_add_depths(figures, group, 3);
    }
    if (figures->count == before) {
        figure_add_engines(figures, group);
    }
    figure_add_layers(figures, group);
}

static bool write_page(const report *self, const figure_list *figures, bfs_error *error) {
    const table *appendices[] = {self->provenance, self->microbenchmarks, self->unanswered};
    const page_contents contents = {self->summary, figures, subfolder(self, "figures"), appendices,
                                    sizeof appendices / sizeof(const table *)};
    file_draft draft;
    if (!folder_begin(&draft, self->folder, "report", "html", error)) {
        return false;
    }
    page_write(&contents, draft.stream);
    return file_commit(&draft, error);
}

static bool write_figures_and_page(const report *self, bfs_error *error) {
    figure_list figures = {.pool = self->pool, .looks = {.pool = self->pool}};
    for (size_t i = 0; i < self->results.count; i++) {
        choose_figures(&figures, &self->results.groups[i]);
    }
    figure_add_micro(&figures, &self->micro);
    const char *folder = subfolder(self, "figures");
    if (!gnuplot_write_sources(&figures, folder, error)) {
        return false;
    }
    bool is_missing = false;
    bool drawn = gnuplot_draw(&figures, folder, &is_missing, error);
    if (is_missing) {
        fputs("bfsbench: the figures are not drawn, since gnuplot is missing; install it (Debian "
              "and Ubuntu: gnuplot-nox; dnf, brew and conda: gnuplot) and run 'bfsbench report' "
              "on the folder\n",
              stderr);
    }
    return write_page(self, &figures, error) && drawn;
}

bool report_folder(const char *folder, FILE *summary, bfs_error *error) {
    memory_pool pool = {0};
    report self = {.pool = &pool, .folder = folder};
    bool reported = read_folder(&self, error) && write_tables(&self, error);
    if (reported) {
        table_write_terminal(self.summary, summary);
        reported = write_figures_and_page(&self, error);
    }
    pool_release(&pool);
    return reported;
}
