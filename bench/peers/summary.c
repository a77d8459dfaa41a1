/* Writes the summary of a contest. A goal whose contenders did not run says so. */
#include "peers/summary.h"

#include "bfsbench/search.h"
#include "common/units.h"
#include "report/statistics.h"

#include <string.h>

typedef struct spread {
    double least;
    double median;
    double most;
} spread;

static spread spread_of(const peer_entry *entry) {
    double sorted[PEER_MAX_REPETITIONS];
    memcpy(sorted, entry->seconds, sizeof sorted);
    const double median = statistics_quartiles(sorted, entry->runs).median;
    return (spread){sorted[0], median, sorted[entry->runs - 1]};
}

static const char *fact(const json_t *provenance, const char *key) {
    const char *text = json_string_value(json_object_get(provenance, key));
    return text != NULL ? text : "unknown";
}

static void write_machine(const json_t *provenance, FILE *out) {
    const double memory = json_number_value(json_object_get(provenance, "memory_bytes"));
    fprintf(out, "- Machine: %s, %s, %s; one thread; %s\n", fact(provenance, "cpu"),
            bfs_format_bytes(memory).text, fact(provenance, "kernel"), fact(provenance, "date"));
    fprintf(out, "- Engines and `fused`: commit %s; %s, `%s`; xxHash %s\n",
            fact(provenance, "commit"), fact(provenance, "compiler"), fact(provenance, "flags"),
            fact(provenance, "xxhash"));
    fprintf(out, "- C++ peers: %s; Abseil %s\n", peer_cxx_build, peer_absl_version);
    fprintf(out, "- igraph %s, as the system builds it\n", peer_igraph_version);
}

static void write_entry(const peer_entry *entry, FILE *out) {
    const spread time = spread_of(entry);
    uint64_t states = 0;
    for (size_t depth = 0; depth < entry->layers.count; depth++) {
        states += entry->layers.sizes[depth];
    }
    fprintf(out, "| %s | %s | %s | %s | %s to %s | %zu | %s |\n", entry->workload->name,
            units_format_count(states).text, entry->contender->name,
            units_format_seconds(time.median).text, units_format_seconds(time.least).text,
            units_format_seconds(time.most).text, entry->runs,
            bfs_format_bytes((double)entry->peak_resident_bytes).text);
}

/* NULL if none of the contenders ran on the workload. */
static const peer_entry *find_fastest(const peer_contest *contest, const peer_workload *workload,
                                      const char *contenders) {
    const peer_entry *fastest = NULL;
    for (size_t i = 0; i < contest->entry_count; i++) {
        const peer_entry *entry = &contest->entries[i];
        if (entry->workload == workload && peer_list_has(contenders, entry->contender->name) &&
            (fastest == NULL || spread_of(entry).median < spread_of(fastest).median)) {
            fastest = entry;
        }
    }
    return fastest;
}

static const char *verdict(bool is_met) {
    return is_met ? "met" : "**missed**";
}

static void write_ratio(const peer_goal *goal, const peer_entry *subject,
                        const peer_entry *baseline, FILE *out) {
    const bool is_speedup = goal->kind == PEER_SPEEDUP;
    const spread above = spread_of(is_speedup ? baseline : subject);
    const spread below = spread_of(is_speedup ? subject : baseline);
    const double ratio = above.median / below.median;
    fprintf(out, "time of %s / %s | %s %g | %.2f (%.2f to %.2f) | %s |\n",
            (is_speedup ? baseline : subject)->contender->name,
            (is_speedup ? subject : baseline)->contender->name, is_speedup ? "at least" : "at most",
            goal->bound, ratio, above.least / below.most, above.most / below.least,
            verdict(is_speedup ? ratio >= goal->bound : ratio <= goal->bound));
}

static void write_goal(const peer_contest *contest, const peer_workload *workload,
                       const peer_goal *goal, FILE *out) {
    const peer_entry *subject = find_fastest(contest, workload, goal->subject);
    const peer_entry *baseline = find_fastest(contest, workload, goal->baselines);
    fprintf(out, "| %s | ", workload->name);
    if (subject == NULL || baseline == NULL) {
        fprintf(out, "%s | | | not measured |\n", goal->subject);
    } else if (goal->kind == PEER_MEMORY) {
        const double bytes = (double)subject->peak_resident_bytes;
        fprintf(out, "peak memory of %s | under %g MB | %.1f MB | %s |\n", goal->subject,
                goal->bound / 1e6, bytes / 1e6, verdict(bytes < goal->bound));
    } else {
        write_ratio(goal, subject, baseline, out);
    }
}

static void write_goals(const peer_contest *contest, FILE *out) {
    const char *heading = "\n| workload | measure | goal | measured (extremes) | verdict |\n"
                          "| --- | --- | --- | --- | --- |\n";
    for (const peer_goal *goal = peer_goals; goal->subject != NULL; goal++) {
        for (const peer_workload *workload = peer_workloads; workload->name != NULL; workload++) {
            if (peer_list_has(goal->workloads, workload->name) &&
                find_fastest(contest, workload, NULL) != NULL) {
                fputs(heading, out);
                heading = "";
                write_goal(contest, workload, goal, out);
            }
        }
    }
}

void peer_summarize(const peer_contest *contest, const json_t *provenance, FILE *out) {
    write_machine(provenance, out);
    fputs("\n| workload | states | contender | median | range | runs | peak resident |\n"
          "| --- | ---: | --- | ---: | --- | ---: | ---: |\n",
          out);
    for (size_t i = 0; i < contest->entry_count; i++) {
        write_entry(&contest->entries[i], out);
    }
    write_goals(contest, out);
}
