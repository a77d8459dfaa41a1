/* Figures that look into one instance of a label: memory by structure, the two frontiers of a
 * two-way search, and what each search visits. */
#include "report/figures/automatic.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

/* No engine's fixed buffers take more. */
static const double BUFFER_BYTES = 1 << 20;

static double bytes_of(const outcome *one, bfs_structure part) {
    return variable_in_outcome(&variable_structures[part], one);
}

/* In a small search, buffers of a fixed size would hide the structures that the figure is about. */
static bool is_mostly_buffers(const result_group *group, const measured_instance *instance) {
    bool is_found = false;
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const outcome *one = &instance->outcomes[engine];
        const double other = bytes_of(one, BFS_MEMORY_OTHER);
        if (isfinite(other) && other > BUFFER_BYTES) {
            return false;
        }
        is_found = is_found || other > variable_in_outcome(&variable_peak_bytes, one) / 2;
    }
    return is_found;
}

static const char *remark_on_memory(memory_pool *pool, const outcome *one, bool omits_other) {
    const double peak = variable_in_outcome(&variable_peak_bytes, one);
    const double other = bytes_of(one, BFS_MEMORY_OTHER);
    if (!isfinite(peak)) {
        return one->failure != NULL ? one->failure : "not measured";
    }
    const char *shown = quantity_cell(pool, peak, UNIT_BYTES).shown;
    if (isnan(other)) {
        return pool_format(pool, "%s, parts unknown", shown);
    }
    return omits_other ? quantity_cell(pool, peak - other, UNIT_BYTES).shown : shown;
}

void automatic_add_structures(figure_list *figures, const result_group *group,
                              const measured_instance *instance) {
    memory_pool *pool = figures->pool;
    const char *name = instance->best_run->record->instance;
    const bool omits_other = is_mostly_buffers(group, instance);
    const figure model = {
        .drawing = &drawing_stacks,
        .kind = "structures",
        .title = group->label,
        .subtitle = name,
        .caption = pool_format(
            pool, "Each engine's peak memory, and what it was spent on: %s.%s", name,
            omits_other ? " Buffers and tables, the record's \"other\", are left out." : ""),
        .value_label = omits_other ? "Share without buffers (%)" : "Share of peak memory (%)",
        .names_one_instance = true,
    };
    figure *added = figure_add(figures, &model);
    for (int part = 0; part < BFS_STRUCTURE_COUNT - omits_other; part++) {
        names_add(pool, &added->key, bfs_structure_name((bfs_structure)part));
    }
    for (size_t i = 0; i < group->engine_count; i++) {
        const char *engine = group->engines[group->file_order[i]];
        const outcome *one = &instance->outcomes[group->file_order[i]];
        figure_series *series =
            figure_add_series(pool, added, engine, look_of_engine(&figures->looks, engine));
        series->remark = remark_on_memory(pool, one, omits_other);
        for (bfs_structure part = 0; part < BFS_STRUCTURE_COUNT; part++) {
            figure_add_value(pool, series, (double)part, bytes_of(one, part));
        }
    }
}

static void add_frontier(memory_pool *pool, figure *added, const run_record *record, char side) {
    const bool is_forward = side == 'F';
    const bfs_layers *layers = is_forward ? &record->layers : &record->backward_layers;
    figure_series *series =
        figure_add_series(pool, added, is_forward ? "from the start" : "from the goal",
                          look_by_number(added->series_count));
    const size_t steps = strlen(record->sides);
    for (size_t step = 0, depth = 0; step <= steps && depth < layers->count; step++) {
        figure_add_value(pool, series, (double)step, (double)layers->sizes[depth]);
        depth += record->sides[step] == side;
    }
}

void automatic_add_frontiers(figure_list *figures, const result_group *group,
                             const measured_instance *instance) {
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const stored_run *run = instance->outcomes[engine].runs;
        if (run == NULL || record_or_empty(run->record->sides)[0] == '\0' ||
            run->record->layers.count == 0 || run->record->backward_layers.count == 0) {
            continue;
        }
        const figure model = {
            .drawing = &drawing_curves,
            .kind = "frontiers",
            .title = group->label,
            .subtitle = group->engines[engine],
            .caption = pool_format(figures->pool,
                                   "The two frontiers of %s after each step, in which one side "
                                   "expands a layer: %s.",
                                   run->engine, run->record->instance),
            .value_label = "States in the frontier",
            .x_label = "Step (layers expanded)",
        };
        figure *added = figure_add(figures, &model);
        add_frontier(figures->pool, added, run->record, 'F');
        add_frontier(figures->pool, added, run->record, 'B');
    }
}

/* NULL if no repetition has a picture. */
static const stored_run *read_picture(memory_pool *pool, const outcome *one, picture *visited) {
    for (size_t i = 0; i < one->repetitions; i++) {
        if (picture_read(one->runs[i].record, visited)) {
            char *cells = visited->cells;
            visited->cells = pool_copy(pool, cells);
            free(cells);
            return &one->runs[i];
        }
    }
    return NULL;
}

/* Engines that visit the very same cells share a panel. */
static void add_panel(memory_pool *pool, figure *added, const stored_run *run, picture visited) {
    for (size_t i = 0; i < added->series_count; i++) {
        figure_series *series = &added->series[i];
        if (strcmp(series->visited.cells, visited.cells) == 0) {
            series->name = pool_join(pool, series->name, ", ", run->engine);
            return;
        }
    }
    figure_series *series = figure_add_series(pool, added, run->engine, look_by_number(0));
    const double states = variable_in_record(&variable_states, run->record);
    series->visited = visited;
    series->remark = pool_format(pool, "%s states", quantity_cell(pool, states, UNIT_COUNT).shown);
}

void automatic_add_visits(figure_list *figures, const result_group *group,
                          const measured_instance *instance) {
    const figure model = {
        .drawing = &drawing_maps,
        .kind = "visits",
        .title = group->label,
        .caption =
            pool_format(figures->pool,
                        "The cells that each search visits between the start S and the goal G: %s.",
                        instance->best_run->record->instance),
    };
    figure *added = NULL;
    for (size_t i = 0; i < group->engine_count; i++) {
        picture visited;
        const stored_run *run =
            read_picture(figures->pool, &instance->outcomes[group->file_order[i]], &visited);
        if (run != NULL) {
            added = added != NULL ? added : figure_add(figures, &model);
            add_panel(figures->pool, added, run, visited);
        }
    }
}
