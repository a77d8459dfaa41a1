/* Prints the engines' answers and costs in columns. */
#include "cli/engine_table.h"

#include "cli/output.h"
#include "common/names.h"
#include "common/units.h"

#include <string.h>

typedef enum column {
    ENGINE,
    ANSWER,
    EXPANDED, /* from here on they align right */
    GENERATED,
    STATES,
    TIME,
    MEMORY,
    THREADS,
    COLUMN_COUNT
} column;

typedef struct row {
    char cells[COLUMN_COUNT][BFS_ENGINE_NAME_CAPACITY + sizeof "auto ()"];
} row;

static const row HEADINGS = {
    {"engine", "answer", "expanded", "generated", "states", "time", "memory", "threads"}};

static void set_cell(row *filled, column place, const char *text) {
    (void)snprintf(filled->cells[place], sizeof filled->cells[place], "%s", text);
}

static void set_costs(row *filled, const bfs_result *result) {
    set_cell(filled, EXPANDED, units_format_count(result->expanded).text);
    if (result->counts_generated) {
        set_cell(filled, GENERATED, units_format_count(result->generated).text);
    }
    set_cell(filled, STATES, units_format_count(result->states).text);
    set_cell(filled, TIME, units_format_seconds(result->seconds).text);
    set_cell(filled, MEMORY, bfs_format_bytes((double)result->peak_bytes).text);
    set_cell(filled, THREADS, units_format_count(result->threads).text);
}

static row row_of(const cli_outcome *outcome) {
    const bfs_result *result = &outcome->result;
    row filled = {{"", "", "-", "-", "-", "-", "-", "-"}};
    const bool is_chosen = names_engine_is(outcome->engine->requested, "auto");
    (void)snprintf(filled.cells[ENGINE], sizeof filled.cells[ENGINE], "%s%s%s",
                   is_chosen ? "auto (" : "", result->engine, is_chosen ? ")" : "");
    if (result->status == BFS_SOLVED) {
        (void)snprintf(filled.cells[ANSWER], sizeof filled.cells[ANSWER], "%s move%s",
                       units_format_count(result->distance).text, cli_plural(result->distance));
    } else {
        set_cell(&filled, ANSWER, bfs_status_name(result->status));
    }
    if (result->status != BFS_UNSUPPORTED && result->status != BFS_ERROR) {
        set_costs(&filled, result);
    }
    return filled;
}

static void widen(int *widths, const row *shown) {
    for (size_t place = 0; place < COLUMN_COUNT; place++) {
        const int width = (int)strlen(shown->cells[place]);
        widths[place] = width > widths[place] ? width : widths[place];
    }
}

static void print_row(const row *shown, const int *widths, size_t column_count) {
    for (size_t place = 0; place < column_count; place++) {
        printf("%s%*s", place > 0 ? "  " : "", place < EXPANDED ? -widths[place] : widths[place],
               shown->cells[place]);
    }
    putchar('\n');
}

static void print_left_out(const cli_case *searched) {
    cli_paragraph paragraph = cli_paragraph_begin("", 0);
    cli_paragraph_add(&paragraph, "Left out, as they cannot run this case:");
    for (size_t index = 0; index < searched->left_out_count; index++) {
        cli_paragraph_add(&paragraph, searched->left_out[index]->name);
    }
    putchar('\n');
}

void cli_print_engine_table(const cli_case *searched) {
    int widths[COLUMN_COUNT] = {0};
    bool has_threads = false;
    bool has_warm_times = false;
    widen(widths, &HEADINGS);
    for (size_t index = 0; index < searched->outcome_count; index++) {
        const cli_outcome *outcome = &searched->outcomes[index];
        const row measured = row_of(outcome);
        widen(widths, &measured);
        has_threads = has_threads || outcome->result.threads > 1;
        has_warm_times = has_warm_times || outcome->is_warm;
    }
    const size_t column_count = has_threads ? COLUMN_COUNT : THREADS;
    print_row(&HEADINGS, widths, column_count);
    for (size_t index = 0; index < searched->outcome_count; index++) {
        const row shown = row_of(&searched->outcomes[index]);
        print_row(&shown, widths, column_count);
    }
    if (has_warm_times || searched->left_out_count > 0) {
        putchar('\n');
    }
    if (has_warm_times) {
        puts("Searches under 20 ms were run once to warm up, then timed as a mean of repeats.");
    }
    if (searched->left_out_count > 0) {
        print_left_out(searched);
    }
}
