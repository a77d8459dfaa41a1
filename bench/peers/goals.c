/* Writes each goal as met or missed. One whose contenders did not run says so. */
#include "peers/goals.h"

#include "common/numbers.h"

peer_spread peer_spread_of(const peer_times *times) {
    peer_times sorted = *times;
    const double median = numbers_quartiles(sorted.seconds, sorted.count).median;
    return (peer_spread){sorted.seconds[0], median, sorted.seconds[sorted.count - 1]};
}

/* NULL if none of the contenders ran on the workload. */
static const peer_entry *find_fastest(const peer_contest *contest, const peer_workload *workload,
                                      const char *contenders) {
    const peer_entry *fastest = NULL;
    for (size_t i = 0; i < contest->entry_count; i++) {
        const peer_entry *entry = &contest->entries[i];
        if (entry->workload == workload && entry->searches.count > 0 &&
            peer_list_has(contenders, entry->contender->name) &&
            (fastest == NULL ||
             peer_spread_of(&entry->searches).median < peer_spread_of(&fastest->searches).median)) {
            fastest = entry;
        }
    }
    return fastest;
}

/* The contender that counts, or all that could if none ran. */
static const char *name_of(const peer_entry *entry, const char *candidates) {
    return entry != NULL ? entry->contender->name : candidates;
}

static const char *verdict(bool is_met) {
    return is_met ? "met" : "**missed**";
}

static const char unmeasured[] = "| not measured |\n";

static void write_ratio(const peer_contest *contest, const peer_workload *workload,
                        const peer_goal *goal, FILE *out) {
    const bool is_speedup = goal->kind == PEER_SPEEDUP;
    const char *uppers = is_speedup ? goal->baselines : goal->subjects;
    const char *lowers = is_speedup ? goal->subjects : goal->baselines;
    const peer_entry *upper = find_fastest(contest, workload, uppers);
    const peer_entry *lower = find_fastest(contest, workload, lowers);
    fprintf(out, "time of %s / %s | %s %g | ", name_of(upper, uppers), name_of(lower, lowers),
            is_speedup ? "at least" : "at most", goal->bound);
    if (upper == NULL || lower == NULL) {
        fputs(unmeasured, out);
        return;
    }
    const peer_spread above = peer_spread_of(&upper->searches);
    const peer_spread below = peer_spread_of(&lower->searches);
    const double ratio = above.median / below.median;
    fprintf(out, "%.2f (%.2f to %.2f) | %s |\n", ratio, above.least / below.most,
            above.most / below.least,
            verdict(is_speedup ? ratio >= goal->bound : ratio <= goal->bound));
}

static void write_memory(const peer_entry *subject, const peer_goal *goal, FILE *out) {
    fprintf(out, "peak memory of %s | under %g MB | ", name_of(subject, goal->subjects),
            goal->bound / 1e6);
    if (subject == NULL) {
        fputs(unmeasured, out);
        return;
    }
    const double bytes = (double)subject->peak_resident_bytes;
    fprintf(out, "%.1f MB | %s |\n", bytes / 1e6, verdict(bytes < goal->bound));
}

void peer_write_goals(const peer_contest *contest, FILE *out) {
    const char *heading = "\n## Goals\n\n"
                          "| workload | measure | goal | measured (extremes) | verdict |\n"
                          "| --- | --- | --- | --- | --- |\n";
    for (const peer_goal *goal = peer_goals; goal->subjects != NULL; goal++) {
        for (const peer_workload *workload = peer_workloads; workload->name != NULL; workload++) {
            if (!peer_list_has(goal->workloads, workload->name) ||
                find_fastest(contest, workload, NULL) == NULL) {
                continue;
            }
            fprintf(out, "%s| %s | ", heading, workload->name);
            heading = "";
            if (goal->kind == PEER_MEMORY) {
                write_memory(find_fastest(contest, workload, goal->subjects), goal, out);
            } else {
                write_ratio(contest, workload, goal, out);
            }
        }
    }
}
