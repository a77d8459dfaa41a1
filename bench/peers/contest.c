/* Plans the entries of a contest, runs its rounds, and compares and records every answer. */
#include "peers/contest.h"

#include "common/units.h"
#include "parts/random.h"
#include "peers/edge_file.h"
#include "record/record.h"

#include <stdlib.h>
#include <string.h>

static bool add_entry(peer_contest *contest, const peer_workload *workload,
                      const peer_contender *contender, bfs_error *error) {
    peer_entry *entries = realloc(contest->entries, (contest->entry_count + 1) * sizeof *entries);
    if (entries == NULL) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    entries[contest->entry_count++] = (peer_entry){.workload = workload, .contender = contender};
    contest->entries = entries;
    return true;
}

bool peer_contest_plan(peer_contest *contest, const char *workloads, const char *contenders,
                       bfs_error *error) {
    for (const peer_workload *workload = peer_workloads; workload->name != NULL; workload++) {
        const char *chosen = contenders != NULL ? contenders : workload->contenders;
        for (const peer_contender *each = peer_contenders; each->name != NULL; each++) {
            if (peer_list_has(workloads, workload->name) && peer_list_has(chosen, each->name) &&
                each->is_loader == (workload->edges > 0) &&
                !add_entry(contest, workload, each, error)) {
                return false;
            }
        }
    }
    return contest->entry_count > 0 ||
           bfs_fail(error, BFS_FAULT_INPUT,
                    "none of these contenders runs on these workloads; --help lists both");
}

static json_t *list_layers(const peer_layers *layers) {
    json_t *list = json_array();
    for (size_t depth = 0; depth < layers->count; depth++) {
        if (json_array_append_new(list, json_integer((json_int_t)layers->sizes[depth])) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}

static bool write_record(const peer_entry *entry, const peer_measurement *measurement,
                         FILE *records, bfs_error *error) {
    json_t *record = json_pack("{s:s, s:s, s:s, s:s, s:i, s:f, s:I, s:o}", "workload",
                               entry->workload->name, "domain", entry->workload->domain, "options",
                               entry->workload->options, "contender", entry->contender->name,
                               "repetition", (int)entry->runs, "seconds", measurement->seconds,
                               "peak_resident_bytes", (json_int_t)measurement->peak_resident_bytes,
                               "layers", list_layers(&measurement->layers));
    const bool written = record != NULL && record_write(record, records);
    json_decref(record);
    return written || bfs_fail(error, BFS_FAULT_OTHER, "cannot write a record; is the disk full?");
}

static peer_entry *first_entry(const peer_contest *contest, const peer_workload *workload) {
    peer_entry *first = contest->entries;
    while (first->workload != workload) {
        first++;
    }
    return first;
}

static bool check_agreement(const peer_entry *first, const peer_entry *entry,
                            const peer_layers *layers, bfs_error *error) {
    return memcmp(&first->layers, layers, sizeof *layers) == 0 ||
           bfs_fail(error, BFS_FAULT_OTHER,
                    "%s and %s disagree on the layers of %s; the records hold both answers",
                    first->contender->name, entry->contender->name, entry->workload->name);
}

static bool run_entry(const peer_contest *contest, peer_entry *entry, FILE *records,
                      bfs_error *error) {
    peer_entry *first = first_entry(contest, entry->workload);
    if (entry->workload->edges > 0 && first->edge_file == NULL) {
        first->edge_file = peer_write_edge_file(entry->workload->edges, error);
        if (first->edge_file == NULL) {
            return false;
        }
    }
    peer_measurement measurement;
    if (!peer_measure(entry->workload, first->edge_file, entry->contender, &measurement, error)) {
        return false;
    }
    if (entry->runs == 0) {
        entry->layers = measurement.layers;
    }
    entry->seconds[entry->runs++] = measurement.seconds;
    if (measurement.peak_resident_bytes > entry->peak_resident_bytes) {
        entry->peak_resident_bytes = measurement.peak_resident_bytes;
    }
    fprintf(stderr, "round %zu  %-12s %-14s %s\n", entry->runs, entry->workload->name,
            entry->contender->name, units_format_seconds(measurement.seconds).text);
    return write_record(entry, &measurement, records, error) &&
           check_agreement(first, entry, &measurement.layers, error);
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

static void close_edge_files(peer_contest *contest) {
    for (size_t i = 0; i < contest->entry_count; i++) {
        if (contest->entries[i].edge_file != NULL) {
            (void)fclose(contest->entries[i].edge_file);
            contest->entries[i].edge_file = NULL;
        }
    }
}

bool peer_contest_run(peer_contest *contest, size_t repetitions, FILE *records, bfs_error *error) {
    const size_t count = contest->entry_count;
    size_t *order = calloc(count + 1, sizeof *order);
    if (order == NULL) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    bfs_random random = {1};
    bool is_fine = true;
    for (size_t i = 0; i < count; i++) {
        order[i] = i;
    }
    for (size_t round = 0; round < repetitions; round++) {
        for (size_t i = 0; is_fine && i < count; i++) {
            peer_entry *entry = &contest->entries[order[i]];
            const bool is_due = round == 0 || entry->seconds[0] < PEER_REPEAT_BELOW_SECONDS;
            is_fine = !is_due || run_entry(contest, entry, records, error);
        }
        shuffle(order, count, &random);
    }
    free(order);
    close_edge_files(contest);
    return is_fine;
}
