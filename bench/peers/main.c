/* make peers: times our engines beside the same searches written with other libraries, and keeps
 * the records, the machine's description and the summary in a new folder. */
#include "bfsbench/search.h"
#include "common/files.h"
#include "peers/choices.h"
#include "peers/summary.h"
#include "run/provenance.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

static bool make_folder(const char *out, file_path *folder, bfs_error *error) {
    const time_t now = time(NULL);
    struct tm parts;
    char name[64];
    const size_t length = strftime(name, sizeof name, "%Y%m%d-%H%M%S", gmtime_r(&now, &parts));
    snprintf(name + length, sizeof name - length, "-%ld", (long)getpid());
    return file_join(folder, out, name, error) && file_make_folder(folder->text, error);
}

static bool run_and_record(peer_contest *contest, size_t repetitions, const char *folder,
                           bfs_error *error) {
    file_path path;
    if (!file_join(&path, folder, "searches.jsonl", error)) {
        return false;
    }
    FILE *records = fopen(path.text, "w");
    if (records == NULL) {
        return bfs_fail(error, BFS_FAULT_OTHER, "%s: %s", path.text, strerror(errno));
    }
    fprintf(stderr, "Recording in %s\n", folder);
    const bool ran = peer_contest_run(contest, repetitions, records, error);
    if (fclose(records) != 0 && ran) {
        return bfs_fail(error, BFS_FAULT_OTHER, "%s: %s", path.text, strerror(errno));
    }
    return ran;
}

static bool summarize(const peer_contest *contest, const char *provenance_path, const char *folder,
                      bfs_error *error) {
    file_path path;
    file_draft draft;
    if (!file_join(&path, folder, "summary.md", error) || !file_begin(&draft, path.text, error)) {
        return false;
    }
    json_t *provenance = json_load_file(provenance_path, 0, NULL);
    peer_summarize(contest, provenance, draft.stream);
    peer_summarize(contest, provenance, stdout);
    json_decref(provenance);
    return file_commit(&draft, error);
}

static bool hold_contest(const peer_choices *choices, bfs_error *error) {
    peer_contest contest = {0};
    file_path folder;
    file_path provenance;
    const bool held = peer_contest_plan(&contest, choices->workloads, choices->contenders, error) &&
                      make_folder(choices->out, &folder, error) &&
                      file_join(&provenance, folder.text, "provenance.json", error) &&
                      provenance_write(provenance.text, bfs_available_memory(), error) &&
                      run_and_record(&contest, choices->repetitions, folder.text, error) &&
                      summarize(&contest, provenance.text, folder.text, error);
    free(contest.entries);
    return held;
}

int main(int count, char **arguments) {
    peer_choices choices;
    bfs_error error;
    if (!peer_parse_choices(count, arguments, &choices, &error) ||
        (!choices.wants_help && !hold_contest(&choices, &error))) {
        fprintf(stderr, "peers: %s\n", error.message);
        return error.fault == BFS_FAULT_INPUT ? 2 : EXIT_FAILURE;
    }
    if (choices.wants_help) {
        peer_print_help();
    }
    return EXIT_SUCCESS;
}
