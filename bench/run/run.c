/* The steps of `bfsbench run`: read the experiment, then list its runs or measure them. */
#include "run/run.h"

#include "bfsbench/search.h"
#include "run/measure.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

static void list_run(const sweep *section, size_t point, entrant runner, uint64_t repetition) {
    printf("%s\t%s %s", section->label, protocol_mode_name(&section->protocol),
           section->domain->name);
    for (size_t axis = 0; axis < section->axis_count; axis++) {
        const char *value = sweep_value(section, point, axis);
        const char *quote = strpbrk(value, " \t") != NULL ? "\"" : "";
        printf(" %s=%s%s%s", section->axes[axis].key, quote, value, quote);
    }
    printf("\t%s", runner.engine);
    if (runner.threads > 1) {
        printf(" (up to %u threads)", runner.threads);
    }
    printf("\t%" PRIu64 "\n", repetition);
}

static void list_section(const sweep *section) {
    for (size_t point = 0; point < section->point_count; point++) {
        for (uint64_t round = 1; round <= section->protocol.repetitions; round++) {
            for (size_t i = 0; i < protocol_entrant_count(&section->protocol); i++) {
                list_run(section, point, protocol_entrant(&section->protocol, i), round);
            }
        }
    }
}

static bool list_runs(const experiment *plan, bfs_error *error) {
    for (size_t i = 0; i < plan->sweep_count; i++) {
        list_section(&plan->sweeps[i]);
    }
    if (fflush(stdout) != 0 || ferror(stdout)) {
        return bfs_fail(error, BFS_FAULT_OTHER, "cannot write the list: %s", strerror(errno));
    }
    fprintf(stderr, "Runs: %" PRIu64 ". Nothing was measured.\n", experiment_run_count(plan));
    return true;
}

static bool measure_sections(campaign *work, const experiment *plan, bfs_error *error) {
    work->meter = progress_begin(experiment_run_count(plan), work->results.book.record_count);
    bool measured = true;
    for (size_t i = 0; measured && i < plan->sweep_count; i++) {
        measured = measure_section(work, &plan->sweeps[i], error);
    }
    if (!measured && work->cancel != NULL && *work->cancel != 0) {
        return bfs_fail(error, BFS_FAULT_OTHER,
                        "interrupted after %" PRIu64 " of %" PRIu64
                        " runs; the same command, without --fresh, resumes",
                        work->meter.done, work->meter.planned);
    }
    if (measured && work->failed_instances > 0) {
        return bfs_fail(error, BFS_FAULT_OTHER,
                        "checks failed on %" PRIu64 " instance%s; the commands after each FAILED "
                        "line show why, and %s keeps the records",
                        work->failed_instances, work->failed_instances == 1 ? "" : "s",
                        work->results.records_path.text);
    }
    return measured;
}

static bool measure_all(const run_options *options, const experiment *plan, bfs_error *error) {
    campaign work = {.cancel = options->cancel, .cores = bfs_available_cores()};
    const bool measured =
        store_open(&work.results, options, plan, error) && measure_sections(&work, plan, error);
    store_close(&work.results);
    return measured;
}

static void warn_of_crowding(const sweep *section, unsigned cores) {
    unsigned most = 0;
    for (size_t i = 0; i < protocol_entrant_count(&section->protocol); i++) {
        const unsigned threads = protocol_entrant(&section->protocol, i).threads;
        most = threads > most ? threads : most;
    }
    if (most > cores) {
        fprintf(stderr,
                "Warning: [%s] asks for %u threads, but the usable cores are %u. The report will "
                "say so; 'threads = doubling' suits any machine.\n",
                section->label, most, cores);
    }
}

bool run_experiment(const run_options *options, bfs_error *error) {
    experiment plan;
    const bool is_read = experiment_read(options->experiment, &plan, error);
    for (size_t i = 0; is_read && i < plan.sweep_count; i++) {
        warn_of_crowding(&plan.sweeps[i], bfs_available_cores());
    }
    const bool is_done = is_read && (options->dry_run ? list_runs(&plan, error)
                                                      : measure_all(options, &plan, error));
    experiment_release(&plan);
    return is_done;
}
