/* Reads runs.jsonl once, keeping a small struct and a table row of each record. */
#include "report/data/runs.h"

#include "common/files.h"
#include "record/record.h"
#include "report/tables/runs_table.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct reader {
    memory_pool *pool;
    const char *path;
    run_list *runs;
} reader;

static const char *const metric_fields[METRIC_QUEUE_BYTES] = {
    [METRIC_EXPANDED] = "expanded", [METRIC_GENERATED] = "generated",
    [METRIC_SECONDS] = "seconds",   [METRIC_PEAK_BYTES] = "peak_bytes",
    [METRIC_STATES] = "states",
};

static const char *text_field(memory_pool *pool, const json_t *record, const char *name,
                              const char *otherwise) {
    const char *text = json_string_value(json_object_get(record, name));
    return text == NULL ? otherwise : pool_copy(pool, text);
}

static double number_field(const json_t *record, const char *name) {
    const json_t *value = json_object_get(record, name);
    return json_is_number(value) ? json_number_value(value) : NAN;
}

static bool is_answer(const char *status) {
    for (bfs_status known = BFS_SOLVED; known <= BFS_ERROR; known++) {
        if (strcmp(status, bfs_status_name(known)) == 0) {
            return bfs_status_is_answer(known);
        }
    }
    return false;
}

static int compare_parameters(const void *left, const void *right) {
    return strcmp(((const parameter *)left)->name, ((const parameter *)right)->name);
}

static void read_parameters(memory_pool *pool, json_t *parameters, stored_run *run) {
    run->parameters = pool_allocate(pool, json_object_size(parameters), sizeof *run->parameters);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(parameters, name, value) {
        run->parameters[run->parameter_count++] =
            (parameter){pool_copy(pool, name), runs_table_cell(pool, value).exact};
    }
    qsort(run->parameters, run->parameter_count, sizeof *run->parameters, compare_parameters);
}

static double *read_layers(memory_pool *pool, const json_t *sizes, size_t *count) {
    *count = json_array_size(sizes);
    double *layers = pool_allocate(pool, *count, sizeof *layers);
    for (size_t depth = 0; depth < *count; depth++) {
        layers[depth] = json_number_value(json_array_get(sizes, depth));
    }
    return layers;
}

static double sum(const double *values, size_t count) {
    double total = 0;
    for (size_t i = 0; i < count; i++) {
        total += values[i];
    }
    return total;
}

/* Some engines finish the layer in which the goal lies, or in which the sides meet. It is left out.
 */
static double count_settled(const stored_run *run) {
    if (run->layer_count == 0) {
        return run->metrics[METRIC_STATES] == 0 ? 0 : NAN;
    }
    const size_t steps = strlen(run->sides);
    const size_t covered = run->layer_count - 1 + run->backward_count - (run->backward_count > 0);
    const bool has_goal_layer = (double)covered == run->distance;
    const bool is_backward = steps > 0 && run->sides[steps - 1] == 'B' && run->backward_count > 0;
    return sum(run->layers, run->layer_count - (has_goal_layer && !is_backward)) +
           sum(run->backward_layers, run->backward_count - (has_goal_layer && is_backward));
}

static double share(double total, double count) {
    return count > 0 ? total / count : NAN;
}

static void read_metrics(const json_t *record, stored_run *run) {
    double *metrics = run->metrics;
    for (metric which = 0; which < METRIC_QUEUE_BYTES; which++) {
        metrics[which] = number_field(record, metric_fields[which]);
    }
    for (bfs_structure part = 0; part < BFS_STRUCTURE_COUNT; part++) {
        metrics[METRIC_QUEUE_BYTES + part] =
            number_field(json_object_get(record, "memory"), bfs_structure_name(part));
    }
    metrics[METRIC_SETTLED] = count_settled(run);
    metrics[METRIC_NODE_SECONDS] = share(metrics[METRIC_SECONDS], metrics[METRIC_EXPANDED]);
    metrics[METRIC_STATE_BYTES] = share(metrics[METRIC_PEAK_BYTES], metrics[METRIC_STATES]);
}

static void read_picture(memory_pool *pool, const run_record *record, stored_run *run) {
    picture stored;
    if (picture_read(record, &stored)) {
        run->visited = stored;
        run->visited.cells = pool_copy(pool, stored.cells);
        free(stored.cells);
    }
}

/* The first field that a report cannot do without, or NULL. */
static const char *faulty_field(const json_t *record) {
    static const char *const texts[] = {"mode", "domain", "instance", "requested", "status"};
    for (size_t i = 0; i < sizeof texts / sizeof *texts; i++) {
        if (!json_is_string(json_object_get(record, texts[i]))) {
            return texts[i];
        }
    }
    bool answered = is_answer(json_string_value(json_object_get(record, "status")));
    for (metric which = 0; answered && which < METRIC_QUEUE_BYTES; which++) {
        double value = number_field(record, metric_fields[which]);
        if (value < 0 || (isnan(value) && which == METRIC_SECONDS)) {
            return metric_fields[which];
        }
    }
    return NULL;
}

/* Everything is sorted by this name, so runs with different threads are never taken together. */
static const char *name_with_threads(memory_pool *pool, const stored_run *run) {
    if (run->too_few_cores > 0) {
        return pool_format(pool, "%s (up to %.0f threads on %.0f core%s)", run->requested,
                           run->thread_limit, run->too_few_cores,
                           run->too_few_cores > 1 ? "s" : "");
    }
    return run->thread_limit > 1
               ? pool_format(pool, "%s (up to %.0f threads)", run->requested, run->thread_limit)
               : run->requested;
}

static stored_run reduce(memory_pool *pool, json_t *record) {
    stored_run run = {
        .mode = text_field(pool, record, "mode", ""),
        .domain = text_field(pool, record, "domain", ""),
        .instance = text_field(pool, record, "instance", ""),
        .requested = text_field(pool, record, "requested", ""),
        .chosen = text_field(pool, record, "engine", ""),
        .status = text_field(pool, record, "status", ""),
        .reason = text_field(pool, record, "reason", ""),
        .distance = number_field(record, "distance"),
        .state_bound = number_field(record, "state_bound"),
        .sides = text_field(pool, record, "sides", ""),
        .timing = text_field(pool, record, "timing", ""),
        .time_limit = number_field(record, "time_limit"),
        .memory_limit = number_field(record, "memory_limit"),
        .thread_limit = number_field(record, "thread_limit"),
        .threads = number_field(record, "threads"),
        .too_few_cores = number_field(record, "too_few_cores"),
        .keeps_path = json_is_true(json_object_get(record, "keeps_path")),
        .was_replayed = strcmp(text_field(pool, record, "replay", ""), "passed") == 0,
    };
    run.label = text_field(pool, record, "label", run.domain);
    run.answered = is_answer(run.status);
    run.engine = name_with_threads(pool, &run);
    run.layers = read_layers(pool, json_object_get(record, "layers"), &run.layer_count);
    run.backward_layers =
        read_layers(pool, json_object_get(record, "backward_layers"), &run.backward_count);
    read_metrics(record, &run);
    read_parameters(pool, json_object_get(record, "parameters"), &run);
    return run;
}

static bool accept_record(void *context, run_record *typed, json_t *record, bfs_error *error) {
    const reader *self = context;
    run_list *runs = self->runs;
    const char *field = faulty_field(record);
    if (field != NULL) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "%s: record %zu has no valid \"%s\"; mend or remove its line", self->path,
                        runs->count + 1, field);
    }
    runs->items = pool_extend(self->pool, runs->items, runs->count, sizeof *runs->items);
    runs->items[runs->count++] = reduce(self->pool, record);
    read_picture(self->pool, typed, &runs->items[runs->count - 1]);
    runs_table_add(runs->rows, record);
    return true;
}

bool runs_read(memory_pool *pool, const char *folder, run_list *runs, bfs_error *error) {
    file_path plain;
    if (!file_join(&plain, folder, "runs.jsonl", error)) {
        return false;
    }
    const char *packed = pool_format(pool, "%s.gz", plain.text);
    const char *path =
        access(plain.text, F_OK) != 0 && access(packed, F_OK) == 0 ? packed : plain.text;
    *runs = (run_list){.rows = runs_table_create(pool)};
    reader self = {pool, path, runs};
    if (!record_read_file(path, accept_record, &self, NULL, error)) {
        return false;
    }
    if (runs->count == 0) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "%s holds no records; measure some with 'bfsbench run EXPERIMENT'", path);
    }
    return true;
}

bool runs_is_contender(const stored_run *run) {
    const bool is_auto = strcspn(run->requested, ":") == strlen("auto") &&
                         strncmp(run->requested, "auto", strlen("auto")) == 0;
    return run->timing[0] == '\0' && !is_auto && strcasestr(run->requested, "control=yes") == NULL;
}

const char *runs_parameter(const stored_run *run, const char *name) {
    for (size_t i = 0; i < run->parameter_count; i++) {
        if (strcmp(run->parameters[i].name, name) == 0) {
            return run->parameters[i].value;
        }
    }
    return NULL;
}
