/* Each case that an engine did not answer. */
#include "report/tables/summary.h"

static const table_column unanswered_columns[] = {
    {"label", "label", false},   {"instance", "instance", false}, {"engine", "engine", false},
    {"status", "status", false}, {"reason", "reason", false},
};

static void add_unanswered(table *list, const result_group *group,
                           const measured_instance *instance) {
    for (size_t engine = 0; engine < group->engine_count; engine++) {
        const outcome *one = &instance->outcomes[engine];
        if (one->failure != NULL) {
            const table_cell cells[] = {table_text(group->label),
                                        table_text(instance->best_run->record->instance),
                                        table_text(group->engines[engine]),
                                        table_text(one->failure), table_text(one->reason)};
            table_add_row(list, NULL);
            table_fill(list, cells, sizeof cells / sizeof *cells);
        }
    }
}

table *summary_unanswered_table(memory_pool *pool, const result_set *results) {
    table *list = table_create(pool, "unanswered", "Unanswered cases");
    table_add_columns(list, unanswered_columns,
                      sizeof unanswered_columns / sizeof *unanswered_columns);
    for (size_t i = 0; i < results->count; i++) {
        const result_group *group = &results->groups[i];
        for (size_t instance = 0; instance < group->instance_count; instance++) {
            add_unanswered(list, group, group->instances[instance]);
        }
    }
    return list;
}
