/* The steps of a report: read everything, then write the tables, the figures and the page. */
#include "report/report.h"

#include "report/data/folder.h"
#include "report/data/settings.h"
#include "report/figures/gnuplot.h"
#include "report/page.h"
#include "report/statistics/interval.h"
#include "report/statistics/micro.h"
#include "report/tables/files.h"
#include "report/tables/methods.h"
#include "report/tables/shards.h"
#include "report/tables/summary.h"

#include <errno.h>
#include <string.h>

#define COUNT_OF_TABLES(array) (sizeof(array) / sizeof(const table *))

enum {
    FEWEST_STATES_FOR_DETAIL = 10000, /* that make a lone instance worth looking into */
    FEWEST_FOR_COVERAGE =
        4 /* instances that make a cactus plot, a profile and a scatter worth it */
};

static const double ONE_COLUMN_INCHES = 3.33;
static const double TWO_COLUMNS_INCHES = 7;

typedef struct report {
    memory_pool *pool;
    const char *folder;
    const report_options *options;
    run_list runs;
    result_set results;
    micro_list micro;
    const char *methods;
    const char *warning; /* empty if there is none */
    const table *summary;
    const table *nodes;
    const table *memory;
    const table *noise;
    const table *threads;
    const table *automatic;
    const table *unanswered;
    const table *microbenchmarks;
    const table *provenance;
    const table *shards;
} report;

static bool check_engine(const report *self, const char *option, const char *engine,
                         bfs_error *error) {
    bool is_known = engine == NULL;
    for (size_t i = 0; !is_known && i < self->runs.count; i++) {
        is_known = strcmp(self->runs.items[i].engine, engine) == 0;
    }
    return is_known || bfs_fail(error, BFS_FAULT_INPUT,
                                "--%s: no record in '%s' is of '%s'; write it as the "
                                "experiment does, such as '%s'",
                                option, self->folder, engine, self->runs.items[0].engine);
}

static void summarise(report *self, json_t *provenance, json_t *micro) {
    memory_pool *pool = self->pool;
    self->results = results_arrange(pool, &self->runs, self->options->baseline);
    self->micro = micro_read(pool, micro);
    self->methods = methods_paragraph(pool, &self->runs, &self->results, provenance);
    self->summary = summary_table(pool, &self->results);
    self->nodes = summary_nodes_table(pool, &self->results);
    self->memory = summary_memory_table(pool, &self->results);
    self->noise = summary_noise_table(pool, &self->results);
    self->threads = summary_threads_table(pool, &self->results);
    self->automatic = summary_auto_table(pool, &self->results);
    self->unanswered = summary_unanswered_table(pool, &self->results);
    self->microbenchmarks = micro_table(pool, &self->micro);
    self->provenance = page_provenance_table(pool, provenance);
    self->shards = shards_table(pool, provenance);
    self->warning = shards_warning(pool, provenance);
}

static bool read_folder(report *self, bfs_error *error) {
    json_t *micro = NULL;
    json_t *provenance = NULL;
    const bool is_read = runs_read(self->pool, self->folder, &self->runs, error) &&
                         check_engine(self, "baseline", self->options->baseline, error) &&
                         check_engine(self, "rival", self->options->rival, error) &&
                         folder_read_json(self->folder, "micro.json", &micro, error) &&
                         folder_read_json(self->folder, "provenance.json", &provenance, error);
    if (is_read) {
        summarise(self, provenance, micro);
    }
    json_decref(micro);
    json_decref(provenance);
    return is_read;
}

static const char *subfolder(const report *self, const char *name) {
    bool has_slash = self->folder[0] == '\0' || self->folder[strlen(self->folder) - 1] == '/';
    return pool_format(self->pool, "%s%s%s", self->folder, has_slash ? "" : "/", name);
}

static bool write_tables(const report *self, bfs_error *error) {
    file_draft runs;
    if (!folder_begin(&runs, self->folder, "runs", "csv", error)) {
        return false;
    }
    table_write_csv(self->runs.rows, runs.stream);
    const table *for_papers[] = {self->summary, self->nodes, self->memory, self->noise,
                                 self->threads};
    const table *for_reference[] = {summary_ratio_table(self->pool, &self->results),
                                    self->automatic, self->unanswered, self->microbenchmarks};
    const table_files contents = {for_papers, COUNT_OF_TABLES(for_papers), for_reference,
                                  COUNT_OF_TABLES(for_reference), self->methods};
    return file_commit(&runs, error) &&
           table_files_write(self->pool, &contents, subfolder(self, "tables"), error);
}

static void print_aside(const char *heading, const table *rows, FILE *out) {
    if (rows->row_count > 0) {
        fprintf(out, "\n%s\n", heading);
        table_write_terminal(rows, out);
    }
}

static void print_summary(const report *self, FILE *out) {
    table_write_terminal(self->summary, out);
    print_aside("The noise floor: each control against the same engine", self->noise, out);
    print_aside("Thread scaling: speed-ups over one thread", self->threads, out);
    size_t small = 0;
    for (size_t i = 0; i < self->results.count; i++) {
        small += self->results.groups[i].instance_count < BOOTSTRAP_ENOUGH;
    }
    if (small > 0) {
        fprintf(
            out,
            "\nWarning: %zu of %zu labels have too few instances for an interval to be trusted; "
            "give each %d or more.\n",
            small, self->results.count, BOOTSTRAP_ENOUGH);
    }
    if (self->warning[0] != '\0') {
        fprintf(out, "\nWarning: %s\n", self->warning);
    }
}

static void add_sweeps(figure_list *figures, const result_group *group) {
    const size_t before = figures->count;
    const name_list swept = settings_swept(figures->pool, group);
    figure_add_sizes(figures, group);
    figure_add_factors(figures, group);
    if (settings_lists(&swept, "depth")) {
        figure_add_depths(figures, group, 2);
    } else if (figures->count == before) {
        /* Depths that instances merely happen to have need more to show a trend. */
        figure_add_depths(figures, group, 3);
    }
    if (figures->count == before) {
        figure_add_engines(figures, group);
    }
}

static bool is_sizeable(const result_group *group) {
    const outcome *outcomes = results_featured(group)->outcomes;
    bool is_large = false;
    for (const outcome *one = outcomes; one < outcomes + group->engine_count; one++) {
        is_large = is_large || (one->failure == NULL &&
                                one->metrics[METRIC_STATES] >= FEWEST_STATES_FOR_DETAIL);
    }
    return is_large;
}

static void choose_figures(figure_list *figures, const result_group *group, const char *rival) {
    add_sweeps(figures, group);
    figure_add_threads(figures, group);
    figure_add_layers(figures, group);
    if (group->instance_count >= FEWEST_FOR_COVERAGE && group->engine_count > 1) {
        figure_add_cactus(figures, group);
        figure_add_profile(figures, group);
        figure_add_scatter(figures, group, rival);
    }
    if (group->instance_count >= FEWEST_FOR_COVERAGE || is_sizeable(group)) {
        figure_add_structures(figures, group);
        figure_add_frontiers(figures, group);
    }
    figure_add_visits(figures, group);
}

static bool write_page(const report *self, const figure_list *figures, bfs_error *error) {
    const table *appendices[] = {self->noise,  self->threads,         self->automatic,
                                 self->nodes,  self->memory,          self->provenance,
                                 self->shards, self->microbenchmarks, self->unanswered};
    const page_contents contents = {self->warning,
                                    self->summary,
                                    self->methods,
                                    figures,
                                    subfolder(self, "figures"),
                                    appendices,
                                    COUNT_OF_TABLES(appendices)};
    file_draft draft;
    if (!folder_begin(&draft, self->folder, "report", "html", error)) {
        return false;
    }
    page_write(&contents, draft.stream);
    return file_commit(&draft, error);
}

static bool write_figures_and_page(const report *self, bfs_error *error) {
    figure_list figures = {.pool = self->pool,
                           .looks = {.pool = self->pool},
                           .width = self->options->spans_two_columns ? TWO_COLUMNS_INCHES
                                                                     : ONE_COLUMN_INCHES};
    for (size_t i = 0; i < self->results.count; i++) {
        choose_figures(&figures, &self->results.groups[i], self->options->rival);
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

/* The summary comes before the slow figures, which are drawn even if it was lost. */
static bool show_and_draw(const report *self, FILE *summary, bfs_error *error) {
    print_summary(self, summary);
    const bool is_shown = fflush(summary) == 0 && !ferror(summary);
    const int cause = errno;
    clearerr(summary);
    return write_figures_and_page(self, error) &&
           (is_shown ||
            bfs_fail(error, BFS_FAULT_OTHER, "cannot write the summary: %s", strerror(cause)));
}

bool report_folder(const char *folder, const report_options *options, FILE *summary,
                   bfs_error *error) {
    memory_pool pool = {0};
    report self = {.pool = &pool, .folder = folder, .options = options};
    const bool reported = read_folder(&self, error) && write_tables(&self, error) &&
                          show_and_draw(&self, summary, error);
    pool_release(&pool);
    return reported;
}
