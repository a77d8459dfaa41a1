/* The GAP suite's bfs takes one source a call, so it searches a file in its own binary form, which
 * loads quickly. Its building is timed once a run, by a call of its own on the edges as text. */
#include "common/files.h"
#include "graph/graph.h"
#include "peers/instance.h"
#include "peers/program.h"
#include "peers/scratch.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <unistd.h>

typedef struct gap_report {
    peer_layers *layers;
    unsigned trials;
    double least_seconds;
    double build_seconds;
} gap_report;

/* GAP's builder sorts each vertex's neighbours. Turning all arcs round in order does the same. */
static void sort_neighbours(const graph_adjacency *arcs, uint32_t vertex_count, uint32_t *filled,
                            uint32_t *sorted) {
    for (uint32_t from = 0; from < vertex_count; from++) {
        for (size_t arc = arcs->starts[from]; arc < arcs->starts[from + 1]; arc++) {
            const uint32_t to = arcs->neighbours[arc];
            sorted[arcs->starts[to] + filled[to]++] = from;
        }
    }
}

/* A byte for "directed", the counts of arcs and vertices, 64-bit offsets, and 32-bit neighbours. */
static void write_arrays(const uint32_t *starts, uint32_t vertex_count, const uint32_t *neighbours,
                         FILE *out) {
    const int64_t counts[] = {starts[vertex_count], vertex_count};
    fputc(0, out);
    fwrite(counts, sizeof counts, 1, out);
    for (uint32_t vertex = 0; vertex <= vertex_count; vertex++) {
        const int64_t offset = starts[vertex];
        fwrite(&offset, sizeof offset, 1, out);
    }
    fwrite(neighbours, sizeof *neighbours, starts[vertex_count], out);
}

static bool write_handover(peer_job *job, const peer_instance *instance) {
    const graph_space *graph = (const graph_space *)instance->space;
    const uint32_t vertex_count = graph->listing->names.count;
    uint32_t *filled = calloc(vertex_count, sizeof *filled);
    uint32_t *sorted = calloc(graph->forward.starts[vertex_count], sizeof *sorted);
    const bool has_room = filled != NULL && sorted != NULL;
    if (has_room) {
        sort_neighbours(&graph->forward, vertex_count, filled, sorted);
        write_arrays(graph->forward.starts, vertex_count, sorted, job->input.handover);
    }
    free(filled);
    free(sorted);
    return has_room ? peer_finish_scratch(job->input.handover, &job->error)
                    : peer_out_of_memory(&job->error);
}

static bool write_text(peer_job *job, FILE *out) {
    peer_graph graph = {0};
    peer_sources sources;
    const bool is_read = peer_read_graph_file(job->input.edges, &graph, &sources, &job->error);
    for (size_t end = 0; is_read && end < 2 * graph.edge_count; end += 2) {
        fprintf(out, "%" PRIu32 " %" PRIu32 "\n", graph.ends[end], graph.ends[end + 1]);
    }
    free(graph.ends);
    return is_read && peer_finish_scratch(out, &job->error);
}

/* A step, top-down or bottom-up, reads "td 1234 0.001": the size of the next layer, and a time. */
static bool read_line(void *context, const peer_line *line) {
    gap_report *report = context;
    const bfs_span key = line->words[0];
    if (report->trials == 0 && (bfs_span_is(key, "td") || bfs_span_is(key, "bu"))) {
        uint64_t size = 0;
        return bfs_span_to_integer(line->words[1], &size) &&
               (size == 0 || peer_add_layer(report->layers, size));
    }
    if (bfs_span_is(key, "Trial")) {
        double seconds = 0;
        const bool is_read = peer_read_seconds(line->words[2], &seconds);
        if (report->trials++ == 0 || seconds < report->least_seconds) {
            report->least_seconds = seconds;
        }
        return is_read;
    }
    return !bfs_span_is(key, "Build") || peer_read_seconds(line->words[2], &report->build_seconds);
}

/* GAP tells a file's form by its extension, so it gets a link with one, in the run's folder. */
static bool call_on(peer_job *job, FILE *file, const char *name, const char *trials,
                    const char *source, gap_report *report) {
    file_path link;
    if (!file_join(&link, job->folder, name, &job->error)) {
        return false;
    }
    if (symlink(peer_name_of(file).text, link.text) != 0) {
        return bfs_fail(&job->error, BFS_FAULT_OTHER, "%s: %s", link.text, strerror(errno));
    }
    const char *const arguments[] = {job->program, "-s",   "-l", "-f",   link.text,
                                     "-n",         trials, "-r", source, NULL};
    const bool is_read = peer_call(job, arguments, read_line, report);
    unlink(link.text);
    return is_read;
}

static bool time_building(peer_job *job) {
    FILE *text = peer_open_scratch(&job->error);
    if (text == NULL) {
        return false;
    }
    gap_report report = {.layers = &job->measurement.layers};
    const bool is_timed =
        write_text(job, text) && call_on(job, text, "graph.el", "0", "0", &report);
    job->measurement.preparation_seconds = report.build_seconds;
    (void)fclose(text);
    return is_timed;
}

/* The faster of two trials counts, since the first in a process is cold. */
static bool time_source(peer_job *job, uint64_t source, double *seconds) {
    char text[sizeof "18446744073709551615"];
    (void)snprintf(text, sizeof text, "%" PRIu64, source);
    gap_report report = {.layers = &job->measurement.layers};
    const bool is_read = ((report.layers->count == 0 || peer_add_layer(report.layers, 0)) &&
                          peer_add_layer(report.layers, 1)) ||
                         peer_out_of_memory(&job->error);
    if (!is_read || !call_on(job, job->input.handover, "graph.sg", "2", text, &report)) {
        return false;
    }
    *seconds = report.least_seconds;
    return true;
}

bool peer_run_gap(peer_job *job) {
    peer_sources sources;
    if (!peer_read_graph_file(job->input.edges, NULL, &sources, &job->error) ||
        (job->is_first_round && !(peer_with_instance(job, write_handover) && time_building(job)))) {
        return false;
    }
    for (unsigned i = 0; i < sources.count; i++) {
        double seconds = 0;
        if (!time_source(job, sources.vertices[i], &seconds)) {
            return false;
        }
        job->measurement.seconds += seconds / sources.count;
    }
    job->measurement.searches = sources.count;
    return peer_check_time(job, "Trial Time: 0.5");
}
