/* Names jobs, and finds them again with squeue. */
#include "slurm/queue.h"

#include "common/units.h"
#include "slurm/tool.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static slurm_name name_with(const char *folder, const char *ending) {
    fingerprint place = {0};
    fingerprint_add_text(&place, folder);
    slurm_name name;
    snprintf(name.text, sizeof name.text, "bfsbench-%s-%.40s", place.text, ending);
    return name;
}

slurm_name slurm_name_array(const char *folder, const fingerprint *stamp, uint64_t shard_count) {
    slurm_name ending;
    snprintf(ending.text, sizeof ending.text, "%s-%" PRIu64, stamp->text, shard_count);
    return name_with(folder, ending.text);
}

slurm_name slurm_name_report(const char *folder) {
    return name_with(folder, "report");
}

/* A line is "JOB INDEX NAME". False if memory runs out. */
static bool note_job(slurm_queue *queue, char *line, const char *folder, const fingerprint *stamp) {
    const char *job = strsep(&line, " ");
    const char *index = strsep(&line, " ");
    const slurm_name prefix = name_with(folder, "");
    if (line == NULL || strncmp(line, prefix.text, strlen(prefix.text)) != 0) {
        return true;
    }
    if (strcmp(line, slurm_name_report(folder).text) == 0) {
        return json_object_set_new(queue->reports, job, json_true()) == 0;
    }
    uint64_t number = 0;
    bfs_error ignored;
    if (!units_parse_count(strrchr(line, '-') + 1, 1, SLURM_MOST_SHARDS, &queue->shard_count,
                           &ignored) ||
        !units_parse_count(index, 1, SLURM_MOST_SHARDS, &number, &ignored) ||
        strcmp(line, slurm_name_array(folder, stamp, queue->shard_count).text) != 0) {
        queue->has_other_stamp = true;
    }
    queue->is_queued[number] = true;
    return json_object_set_new(queue->arrays, job, json_true()) == 0;
}

bool slurm_queue_read(slurm_queue *queue, const char *folder, const fingerprint *stamp,
                      bfs_error *error) {
    *queue = (slurm_queue){.arrays = json_object(), .reports = json_object()};
    /* Defaults from the user's profile would hide jobs. */
    unsetenv("SQUEUE_ACCOUNT");
    unsetenv("SQUEUE_NAMES");
    unsetenv("SQUEUE_PARTITION");
    unsetenv("SQUEUE_QOS");
    json_t *words =
        json_pack("[ssssss]", "squeue", "--noheader", "--all", "--array",
                  "--states=PENDING,CONFIGURING,RUNNING,SUSPENDED", "--format=%F %K %j");
    slurm_tool_add(words, "--user=%lu", (unsigned long)getuid());
    char *output = slurm_tool_run(words, error);
    bool is_read = output != NULL;
    for (char *rest = output; is_read && rest != NULL;) {
        is_read = note_job(queue, strsep(&rest, "\n"), folder, stamp) ||
                  bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    free(output);
    return is_read;
}

void slurm_queue_release(slurm_queue *queue) {
    json_decref(queue->arrays);
    json_decref(queue->reports);
}

char *slurm_queue_join(json_t *jobs, const char *separator) {
    char *text = NULL;
    size_t length = 0;
    FILE *out = open_memstream(&text, &length);
    if (out == NULL) {
        return NULL;
    }
    for (void *job = json_object_iter(jobs); job != NULL; job = json_object_iter_next(jobs, job)) {
        fprintf(out, "%s%s", separator, json_object_iter_key(job));
    }
    return fclose(out) == 0 ? text : NULL;
}

bool slurm_queue_cancel(const char *job, bfs_error *error) {
    char *output = slurm_tool_run(json_pack("[ss]", "scancel", job), error);
    const bool is_cancelled = output != NULL;
    free(output);
    return is_cancelled;
}
