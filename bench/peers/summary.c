/* Writes the summary of a contest. */
#include "peers/summary.h"

#include "bfsbench/search.h"
#include "common/units.h"
#include "peers/goals.h"
#include "peers/layers.h"

static const char *fact(const json_t *facts, const char *key) {
    const char *text = json_string_value(json_object_get(facts, key));
    return text != NULL ? text : "unknown";
}

static void write_machine(const json_t *provenance, FILE *out) {
    const double memory = json_number_value(json_object_get(provenance, "memory_bytes"));
    const json_t *peers = json_object_get(provenance, "peers");
    fprintf(out, "- Machine: %s, %s, %s; %s\n", fact(provenance, "cpu"),
            bfs_format_bytes(memory).text, fact(provenance, "kernel"), fact(provenance, "date"));
    fprintf(out, "- For all contenders: `GLIBC_TUNABLES=%s`\n", fact(peers, "glibc_tunables"));
    fprintf(out, "- Engines and `fused`: commit %s; %s, `%s`; xxHash %s\n",
            fact(provenance, "commit"), fact(provenance, "compiler"), fact(provenance, "flags"),
            fact(provenance, "xxhash"));
    fprintf(out, "- C++ peers: %s; Abseil %s; Boost %s\n", fact(peers, "compiler"),
            fact(peers, "abseil"), fact(peers, "boost"));
    fprintf(out, "- igraph %s, as the system builds it\n", fact(peers, "igraph"));
    const json_t *programs = json_object_get(peers, "programs");
    for (size_t i = 0; i < json_array_size(programs); i++) {
        const json_t *program = json_array_get(programs, i);
        fprintf(out, "- `%s`: version %s; the binary's XXH64 is %s\n", fact(program, "name"),
                fact(program, "version"), fact(program, "hash"));
    }
}

static void write_times(const peer_times *times, FILE *out) {
    const peer_spread time = peer_spread_of(times);
    fprintf(out, "%s | %s to %s | %zu | ", units_format_seconds(time.median).text,
            units_format_seconds(time.least).text, units_format_seconds(time.most).text,
            times->count);
}

static void write_answer(const peer_measurement *first, FILE *out) {
    if (first->layers.count > 0) {
        fprintf(out, "%s states",
                units_format_count(peer_layers_total(&first->layers) / first->searches).text);
    } else if (first->has_distance) {
        fprintf(out, "%s moves", units_format_count(first->distance).text);
    } else {
        fputs("none", out);
    }
}

static void write_searches(const peer_contest *contest, FILE *out) {
    fputs("\n## Searches\n\n"
          "| workload | contender | answer | threads | median | range | runs | peak resident |\n"
          "| --- | --- | ---: | ---: | ---: | --- | ---: | ---: |\n",
          out);
    for (size_t i = 0; i < contest->entry_count; i++) {
        const peer_entry *entry = &contest->entries[i];
        if (entry->searches.count > 0) {
            fprintf(out, "| %s | %s | ", entry->workload->name, entry->contender->name);
            write_answer(&entry->first, out);
            fprintf(out, " | %u | ", entry->first.threads);
            write_times(&entry->searches, out);
            fprintf(out, "%s |\n", bfs_format_bytes((double)entry->peak_resident_bytes).text);
        }
    }
}

static void write_preparations(const peer_contest *contest, FILE *out) {
    const char *heading = "\n## Preparation\n\n"
                          "| workload | contender | median | range | runs | in the search time |\n"
                          "| --- | --- | ---: | --- | ---: | --- |\n";
    for (size_t i = 0; i < contest->entry_count; i++) {
        const peer_entry *entry = &contest->entries[i];
        const peer_task task = entry->workload->task;
        if (entry->preparations.count > 0) {
            fprintf(out, "%s| %s | %s | ", heading, entry->workload->name, entry->contender->name);
            heading = "";
            write_times(&entry->preparations, out);
            fprintf(out, "%s |\n", task == PEER_GRID || task == PEER_KRONECKER ? "no" : "yes");
        }
    }
}

static void write_absences(const peer_contest *contest, FILE *out) {
    const char *heading = "\n## Left out\n\n";
    for (size_t i = 0; i < contest->entry_count; i++) {
        const peer_entry *entry = &contest->entries[i];
        if (entry->searches.count == 0) {
            fprintf(out, "%s- %s on %s: %s\n", heading, entry->contender->name,
                    entry->workload->name, entry->first.left_out_because);
            heading = "";
        }
    }
}

void peer_summarize(const peer_contest *contest, const json_t *provenance, FILE *out) {
    write_machine(provenance, out);
    peer_write_goals(contest, out);
    write_searches(contest, out);
    write_preparations(contest, out);
    write_absences(contest, out);
}
