/* make peers: times our engines beside the same searches by other libraries and programs, and
 * keeps the records, the machine's description and the summary in a new folder. */
#include "bfsbench/search.h"
#include "common/files.h"
#include "peers/summary.h"
#include "record/facts.h"
#include "store/provenance.h"

#include <errno.h>
#include <stdlib.h>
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

static json_t *describe_programs(const peer_choices *choices) {
    json_t *programs = json_array();
    for (size_t i = 0; i < choices->program_count; i++) {
        const peer_program *program = &choices->programs[i];
        json_t *version = program->version != NULL ? facts_string(program->version) : NULL;
        if (json_array_append_new(programs,
                                  json_pack("{s:s, s:s, s:o*}", "name", program->contender->name,
                                            "hash", program->hash.text, "version", version))) {
            json_decref(programs);
            return NULL;
        }
    }
    return programs;
}

static json_t *describe_peers(const peer_choices *choices) {
    const char *tunables = getenv("GLIBC_TUNABLES");
    return json_pack("{s:s, s:s, s:s, s:s, s:o, s:o}", "compiler", peer_cxx_build, "abseil",
                     peer_absl_version, "boost", peer_boost_version, "igraph", peer_igraph_version,
                     "glibc_tunables", facts_string(tunables != NULL ? tunables : ""), "programs",
                     describe_programs(choices));
}

/* The usual provenance.json, and in it the peers' versions. The caller releases `facts`. */
static bool write_provenance(const peer_choices *choices, const char *folder, json_t **facts,
                             bfs_error *error) {
    file_path path;
    file_draft draft;
    if (!file_join(&path, folder, "provenance.json", error) ||
        !provenance_write(path.text, provenance_describe(bfs_available_memory()), error)) {
        return false;
    }
    *facts = json_load_file(path.text, 0, NULL);
    if (json_object_set_new(*facts, "peers", describe_peers(choices)) != 0) {
        return peer_out_of_memory(error);
    }
    if (!file_begin(&draft, path.text, error)) {
        return false;
    }
    json_dumpf(*facts, draft.stream, JSON_INDENT(2) | JSON_REAL_PRECISION(3));
    fputc('\n', draft.stream);
    return file_commit(&draft, error);
}

static bool run_and_record(peer_contest *contest, const char *folder, bfs_error *error) {
    file_path path;
    if (!file_join(&path, folder, "searches.jsonl", error)) {
        return false;
    }
    FILE *records = fopen(path.text, "we");
    if (records == NULL) {
        return bfs_fail(error, BFS_FAULT_OTHER, "%s: %s", path.text, strerror(errno));
    }
    fprintf(stderr, "Recording in %s\n", folder);
    const bool ran = peer_contest_run(contest, folder, records, error);
    if (fclose(records) != 0 && ran) {
        return bfs_fail(error, BFS_FAULT_OTHER, "%s: %s", path.text, strerror(errno));
    }
    return ran;
}

static bool summarize(const peer_contest *contest, const json_t *provenance, const char *folder,
                      bfs_error *error) {
    file_path path;
    file_draft draft;
    if (!file_join(&path, folder, "summary.md", error) || !file_begin(&draft, path.text, error)) {
        return false;
    }
    peer_summarize(contest, provenance, draft.stream);
    peer_summarize(contest, provenance, stdout);
    return file_commit(&draft, error);
}

static bool hold_contest(const peer_choices *choices, bfs_error *error) {
    peer_contest contest = {0};
    file_path folder;
    json_t *provenance = NULL;
    const bool held = peer_contest_plan(&contest, choices, error) &&
                      make_folder(choices->out, &folder, error) &&
                      write_provenance(choices, folder.text, &provenance, error) &&
                      run_and_record(&contest, folder.text, error) &&
                      summarize(&contest, provenance, folder.text, error);
    json_decref(provenance);
    peer_contest_release(&contest);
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
