/* Reads a folder of results and the views to be made of it, and checks them against each other. */
#include "report/sources.h"

#include "report/data/folder.h"
#include "report/tables/runs_table.h"

#include <string.h>
#include <unistd.h>

static bool check_engine(const run_list *runs, const char *folder, const char *option,
                         const char *engine, bfs_error *error) {
    bool is_known = engine == NULL;
    for (size_t i = 0; !is_known && i < runs->count; i++) {
        is_known = strcmp(runs->items[i].engine, engine) == 0;
    }
    return is_known || bfs_fail(error, BFS_FAULT_INPUT,
                                "--%s: no record in '%s' is of '%s'; write it as the "
                                "experiment does, such as '%s'",
                                option, folder, engine, runs->items[0].engine);
}

/* The experiment that was measured says in which order things are shown, whoever has the views. */
static bool read_views(memory_pool *pool, const outline *experiment, const report_options *options,
                       report_sources *read, bfs_error *error) {
    const bool has_other = options->layout != NULL;
    if (has_other && !outline_read(options->layout, &read->other_layout, error)) {
        return false;
    }
    catalogue_add_file(pool, &read->labels, experiment);
    catalogue_add_file(pool, &read->labels, &read->other_layout);
    return layout_read(pool, has_other ? &read->other_layout : experiment, &read->views, error);
}

static bool read_experiment(memory_pool *pool, const char *folder, outline *experiment,
                            bfs_error *error) {
    file_path path;
    return file_join(&path, folder, "experiment.ini", error) &&
           (access(path.text, F_OK) != 0 ||
            outline_read(pool_copy(pool, path.text), experiment, error));
}

bool sources_read(memory_pool *pool, const char *folder, const report_options *options,
                  report_sources *read, bfs_error *error) {
    *read = (report_sources){.run_rows = runs_table_create(pool)};
    const runs_witness witness = {runs_table_add, read->run_rows};
    const bool is_read = read_experiment(pool, folder, &read->experiment, error) &&
                         read_views(pool, &read->experiment, options, read, error) &&
                         runs_read(pool, folder, &read->labels, &witness, &read->runs, error) &&
                         check_engine(&read->runs, folder, "baseline", options->baseline, error) &&
                         check_engine(&read->runs, folder, "rival", options->rival, error) &&
                         folder_read_json(folder, "micro.json", &read->micro, error) &&
                         folder_read_json(folder, "provenance.json", &read->provenance, error) &&
                         layout_check(pool, &read->views, &read->labels, error);
    if (is_read) {
        read->results = results_arrange(pool, &read->runs, options->baseline);
    }
    return is_read;
}

void sources_release(report_sources *read) {
    outline_release(&read->experiment);
    outline_release(&read->other_layout);
    runs_release(&read->runs);
    json_decref(read->provenance);
    json_decref(read->micro);
}

static bool check_views(const outline *experiment, const report_options *options,
                        bfs_error *error) {
    memory_pool pool = {0};
    report_sources read = {0};
    const bool is_sound = read_views(&pool, experiment, options, &read, error) &&
                          layout_check(&pool, &read.views, &read.labels, error);
    sources_release(&read);
    pool_release(&pool);
    return is_sound;
}

/* The experiment's own views are checked in any case, since its folder keeps them. */
bool report_check_views(const outline *experiment, const report_options *options,
                        bfs_error *error) {
    return check_views(experiment, &(report_options){0}, error) &&
           (options->layout == NULL || check_views(experiment, options, error));
}
