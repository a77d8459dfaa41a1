/* Runs the rounds of a contest, and compares and records every answer. */
#include "peers/contest.h"

#include "bfsbench/random.h"
#include "common/units.h"
#include "peers/edge_file.h"
#include "peers/graph_file.h"
#include "peers/layers.h"
#include "peers/scratch.h"
#include "record/facts.h"

#include <stdlib.h>

static json_t *describe(const peer_entry *entry, const peer_measurement *made) {
    const peer_workload *workload = entry->workload;
    return json_pack("{s:s, s:s, s:s, s:s, s:i, s:i, s:i, s:f, s:o*, s:I, s:o*, s:o}", "workload",
                     workload->name, "domain", workload->domain, "options", workload->options,
                     "contender", entry->contender->name, "repetition", (int)entry->searches.count,
                     "threads", (int)made->threads, "searches", (int)made->searches, "seconds",
                     made->seconds, "preparation_seconds",
                     made->preparation_seconds > 0 ? json_real(made->preparation_seconds) : NULL,
                     "peak_resident_bytes", (json_int_t)made->peak_resident_bytes, "distance",
                     made->has_distance ? json_integer((json_int_t)made->distance) : NULL, "layers",
                     peer_layers_list(&made->layers));
}

static bool write_record(const peer_entry *entry, const peer_measurement *made, FILE *records,
                         bfs_error *error) {
    json_t *record = describe(entry, made);
    const bool written = record != NULL && facts_write(record, records);
    json_decref(record);
    return written || bfs_fail(error, BFS_FAULT_OTHER, "cannot write a record; is the disk full?");
}

static bool agree(const peer_measurement *one, const peer_measurement *other) {
    return (one->layers.count == 0 || other->layers.count == 0 ||
            peer_layers_equal(&one->layers, &other->layers)) &&
           (!one->has_distance || !other->has_distance || one->distance == other->distance);
}

static bool check_agreement(const peer_contest *contest, const peer_entry *entry,
                            const peer_measurement *made, bfs_error *error) {
    for (size_t i = 0; i < contest->entry_count; i++) {
        const peer_entry *other = &contest->entries[i];
        const bool has_run = other->first.left_out_because[0] == '\0';
        if (has_run && other->workload == entry->workload && !agree(&other->first, made)) {
            return bfs_fail(error, BFS_FAULT_OTHER,
                            "%s and %s disagree on %s; the records hold both answers",
                            other->contender->name, entry->contender->name, entry->workload->name);
        }
    }
    return true;
}

static bool write_input(const peer_workload *workload, peer_input *input, bfs_error *error) {
    if (workload->task != PEER_LOAD_EDGES && workload->task != PEER_KRONECKER) {
        return true;
    }
    input->edges = peer_open_scratch(error);
    input->handover = peer_open_scratch(error);
    return input->edges != NULL && input->handover != NULL &&
           (workload->task == PEER_LOAD_EDGES
                ? peer_write_edge_file(workload->edges, input->edges, error)
                : peer_write_graph_file(workload, input->edges, error));
}

static bool make_job(const peer_contest *contest, const peer_entry *entry, peer_job *job) {
    peer_entry *first = contest->entries;
    while (first->workload != entry->workload) {
        first++;
    }
    if (first->input.edges == NULL && !write_input(entry->workload, &first->input, &job->error)) {
        return false;
    }
    job->workload = entry->workload;
    job->contender = entry->contender;
    job->input = first->input;
    job->program = entry->program;
    job->is_first_round = entry->searches.count == 0;
    return true;
}

static void add_run(peer_entry *entry, const peer_measurement *made) {
    entry->searches.seconds[entry->searches.count++] = made->seconds;
    if (made->preparation_seconds > 0) {
        entry->preparations.seconds[entry->preparations.count++] = made->preparation_seconds;
    }
    if (made->peak_resident_bytes > entry->peak_resident_bytes) {
        entry->peak_resident_bytes = made->peak_resident_bytes;
    }
    fprintf(stderr, "round %zu  %-14s %-14s %s\n", entry->searches.count, entry->workload->name,
            entry->contender->name, units_format_seconds(made->seconds).text);
}

static bool run_entry(const peer_contest *contest, peer_entry *entry, const char *folder,
                      FILE *records, bfs_error *error) {
    peer_job job = {.folder = folder};
    const peer_measurement *made = &job.measurement;
    bool is_fine = make_job(contest, entry, &job) && peer_measure(&job);
    if (is_fine && made->left_out_because[0] == '\0') {
        add_run(entry, made);
        is_fine = write_record(entry, made, records, &job.error) &&
                  check_agreement(contest, entry, made, &job.error);
    }
    if (job.is_first_round) {
        entry->first = *made;
    } else {
        free(made->layers.sizes);
    }
    *error = job.error;
    return is_fine;
}

static bool is_due(const peer_entry *entry) {
    const peer_measurement *first = &entry->first;
    return first->left_out_because[0] == '\0' &&
           first->seconds * first->searches + first->preparation_seconds <
               PEER_REPEAT_BELOW_SECONDS;
}

/* Memory that a search has just freed is the cheapest to get, so nobody keeps one predecessor. */
static void shuffle(size_t *order, size_t count, bfs_random *random) {
    for (; count > 1; count--) {
        size_t *drawn = &order[bfs_random_below(random, count)];
        const size_t last = order[count - 1];
        order[count - 1] = *drawn;
        *drawn = last;
    }
}

bool peer_contest_run(peer_contest *contest, const char *folder, FILE *records, bfs_error *error) {
    const size_t count = contest->entry_count;
    size_t *order = calloc(count + 1, sizeof *order);
    if (order == NULL) {
        return peer_out_of_memory(error);
    }
    bfs_random random = {1};
    bool is_fine = true;
    for (size_t i = 0; i < count; i++) {
        order[i] = i;
    }
    for (size_t round = 0; round < contest->repetitions; round++) {
        for (size_t i = 0; is_fine && i < count; i++) {
            peer_entry *entry = &contest->entries[order[i]];
            is_fine = !is_due(entry) || run_entry(contest, entry, folder, records, error);
        }
        shuffle(order, count, &random);
    }
    free(order);
    return is_fine;
}
