/* Each microbenchmark. */
#include "report/tables/summary.h"

table *summary_micro_table(memory_pool *pool, const micro_list *results) {
    static const table_column columns[] = {
        {"family", "family", false},         {"group", "group", false},
        {"variant", "variant", false},       {"items_per_second", "items", true},
        {"seconds", "an iteration", true},   {"repetitions", "repetitions", true},
        {"unanswered", "unanswered", false},
    };
    table *list = table_create(pool, "micro", "Microbenchmarks");
    list->note = "Medians over the repetitions, from Google Benchmark.";
    table_add_columns(list, columns, sizeof columns / sizeof *columns);
    for (size_t i = 0; i < results->count; i++) {
        const micro_result *one = &results->items[i];
        const table_cell cells[] = {
            table_text(one->family),
            table_text(one->group),
            table_text(one->variant),
            quantity_cell(pool, one->rate.value, UNIT_RATE),
            quantity_cell(pool, one->seconds.value, UNIT_SECONDS),
            quantity_cell(pool, (double)one->rate.answered, UNIT_COUNT),
            table_text(one->rate.failures),
        };
        table_add_row(list, NULL);
        table_fill(list, cells, sizeof cells / sizeof *cells);
    }
    return list;
}
