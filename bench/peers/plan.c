/* Which contenders meet on which workloads. */
#include "peers/contest.h"

#include <stdlib.h>

static bool fits(const peer_contender *contender, const peer_workload *workload) {
    return peer_list_has(contender->domains, workload->domain) &&
           contender->is_loader == (workload->task == PEER_LOAD_EDGES) &&
           (contender->run != peer_run_ranks || workload->task == PEER_EXPLORE) &&
           (contender->pass == NULL || workload->passes > 0);
}

static bool add_entry(peer_contest *contest, const peer_choices *choices,
                      const peer_workload *workload, const peer_contender *contender) {
    peer_entry *entries = realloc(contest->entries, (contest->entry_count + 1) * sizeof *entries);
    if (entries == NULL) {
        return false;
    }
    contest->entries = entries;
    peer_entry *entry = &entries[contest->entry_count++];
    *entry = (peer_entry){.workload = workload, .contender = contender};
    const size_t position = peer_find_program(choices, contender);
    if (position < choices->program_count) {
        entry->program = choices->programs[position].path;
    } else if (contender->is_program) {
        (void)snprintf(entry->first.left_out_because, sizeof entry->first.left_out_because,
                       "it needs `--program %s=PATH`", contender->name);
    }
    return true;
}

bool peer_contest_plan(peer_contest *contest, const peer_choices *choices, bfs_error *error) {
    contest->repetitions = choices->repetitions;
    for (const peer_workload *workload = peer_workloads; workload->name != NULL; workload++) {
        const char *chosen =
            choices->contenders != NULL ? choices->contenders : workload->contenders;
        for (const peer_contender *each = peer_contenders; each->name != NULL; each++) {
            if (peer_is_chosen(choices, workload) && peer_list_has(chosen, each->name) &&
                fits(each, workload) && !add_entry(contest, choices, workload, each)) {
                return peer_out_of_memory(error);
            }
        }
    }
    return contest->entry_count > 0 ||
           bfs_fail(error, BFS_FAULT_INPUT,
                    "none of these contenders runs on these workloads; --help lists both");
}

static void close_if_open(FILE *file) {
    if (file != NULL) {
        (void)fclose(file);
    }
}

void peer_contest_release(peer_contest *contest) {
    for (size_t i = 0; i < contest->entry_count; i++) {
        close_if_open(contest->entries[i].input.edges);
        close_if_open(contest->entries[i].input.handover);
        free(contest->entries[i].first.layers.sizes);
    }
    free(contest->entries);
    *contest = (peer_contest){0};
}
