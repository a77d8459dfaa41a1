/* Decides whether a folder's results are resumed, set aside or left alone, and appends to them. */
#include "run/store.h"

#include "bfsbench/search.h"
#include "record/record.h"
#include "run/aside.h"
#include "run/provenance.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

static bool fail_to_write(const char *path, bfs_error *error) {
    return bfs_fail(error, BFS_FAULT_OTHER,
                    "cannot write '%s': %s; once that is mended, the same command resumes", path,
                    strerror(errno));
}

/* The system drops this kind of lock when its process ends, and children do not inherit it. */
static bool lock_folder(store *results, const char *folder, bfs_error *error) {
    file_path path;
    if (!file_make_folder(folder, error) || !file_join(&path, folder, ".lock", error)) {
        return false;
    }
    results->lock = fopen(path.text, "ae");
    struct flock whole = {.l_type = F_WRLCK, .l_whence = SEEK_SET};
    if (results->lock == NULL) {
        return fail_to_write(path.text, error);
    }
    if (fcntl(fileno(results->lock), F_SETLK, &whole) == 0) {
        return true;
    }
    return bfs_fail(
        error, BFS_FAULT_INPUT, "cannot lock '%s': %s; wait, or choose another folder with --out",
        folder, errno == EACCES || errno == EAGAIN ? "another run is using it" : strerror(errno));
}

static bool set_aside(store *results, const run_options *options, const experiment *plan,
                      bfs_error *error) {
    file_path destination;
    if (!aside_move(options->folder, options->experiment, &destination, error)) {
        return false;
    }
    fprintf(stderr, "The earlier results are set aside in %s; measuring afresh.\n",
            destination.text);
    ledger_release(&results->book);
    return ledger_read(&results->book, results->records_path.text, plan, error);
}

static bool take_over(store *results, const run_options *options, const experiment *plan,
                      bfs_error *error) {
    ledger *book = &results->book;
    bfs_error cause;
    const bool is_read = ledger_read(book, results->records_path.text, plan, &cause);
    const bool has_records = book->record_count > 0 || book->is_stale;
    if (!has_records && !provenance_is_ours(results->provenance_path.text)) {
        const char *name = aside_find_result(options->folder, options->experiment);
        return name == NULL ||
               bfs_fail(error, BFS_FAULT_INPUT,
                        "'%s' holds no bfsbench results, and its %s would be overwritten; choose "
                        "another folder with --out",
                        options->folder, name);
    }
    const bool is_stale =
        book->is_stale ||
        (is_read && has_records && !provenance_fits_machine(results->provenance_path.text, &cause));
    if (is_stale && options->fresh_if_stale) {
        fprintf(stderr, "Cannot resume %s: %s.\n", options->folder, cause.message);
    }
    if (options->fresh || (is_stale && options->fresh_if_stale)) {
        return set_aside(results, options, plan, error);
    }
    return (is_read && !is_stale) ||
           bfs_fail(error, cause.fault,
                    "cannot resume '%s': %s; --fresh sets these results aside and measures afresh, "
                    "and --out chooses another folder",
                    options->folder, cause.message);
}

/* The provenance is that of the first record. It is written first, as it marks the folder ours. */
static bool describe(const store *results, const run_options *options, const experiment *plan,
                     bfs_error *error) {
    const char *provenance = results->provenance_path.text;
    const bool is_described = results->book.record_count > 0 && access(provenance, F_OK) == 0;
    file_path copy;
    return (is_described || provenance_write(provenance, results->free_memory, error)) &&
           file_join(&copy, options->folder, EXPERIMENT_NAME, error) &&
           (aside_is_same_file(copy.text, options->experiment) ||
            file_write(copy.text, plan->file.text, strlen(plan->file.text), error));
}

static bool open_records(store *results, bfs_error *error) {
    results->records = fopen(results->records_path.text, "ae");
    return (results->records != NULL &&
            ftruncate(fileno(results->records), (off_t)results->book.intact_bytes) == 0) ||
           fail_to_write(results->records_path.text, error);
}

bool store_open(store *results, const run_options *options, const experiment *plan,
                bfs_error *error) {
    *results = (store){.free_memory = bfs_available_memory()};
    return file_join(&results->records_path, options->folder, RECORDS_NAME, error) &&
           file_join(&results->provenance_path, options->folder, PROVENANCE_NAME, error) &&
           lock_folder(results, options->folder, error) &&
           take_over(results, options, plan, error) && describe(results, options, plan, error) &&
           open_records(results, error);
}

bool store_append(store *results, const json_t *record, bfs_error *error) {
    return record_write(record, results->records) ||
           fail_to_write(results->records_path.text, error);
}

void store_close(store *results) {
    /* Every record was flushed, and checked, when it was written. */
    if (results->records != NULL) {
        (void)fclose(results->records);
    }
    if (results->lock != NULL) {
        (void)fclose(results->lock);
    }
    ledger_release(&results->book);
}
