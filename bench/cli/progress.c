/* Redraws the progress line with carriage returns and spaces, which every terminal knows. */
#include "cli/progress.h"

#include "common/units.h"

#include <stdio.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    USUAL_COLUMNS = 80,
    ECHO_COLUMNS = 2 /* the terminal's own "^C" */
};

/* A line that wrapped could not be drawn over. */
static int usable_columns(void) {
    struct winsize window = {0};
    const bool is_known =
        ioctl(STDERR_FILENO, TIOCGWINSZ, &window) == 0 && window.ws_col > ECHO_COLUMNS;
    return (is_known ? window.ws_col : USUAL_COLUMNS) - ECHO_COLUMNS - 1;
}

static void show(void *context, const bfs_result *so_far) {
    cli_progress *progress = context;
    const size_t backward = so_far->backward_layers.count;
    const size_t depth = so_far->layers.count - 1 + (backward > 0 ? backward - 1 : 0);
    char line[2 * USUAL_COLUMNS];
    (void)snprintf(line, sizeof line, "%.20s: depth %zu, %s states, %s, %s", so_far->engine, depth,
                   units_format_count(so_far->states).text,
                   bfs_format_bytes((double)so_far->peak_bytes).text,
                   units_format_seconds(so_far->seconds).text);
    progress->shown_length =
        fprintf(stderr, "\r%-*.*s", progress->shown_length, usable_columns(), line) - 1;
}

void cli_progress_begin(cli_progress *progress, bfs_limits *limits) {
    progress->shown_length = 0;
    if (isatty(STDERR_FILENO)) {
        limits->progress = show;
        limits->progress_context = progress;
    }
}

void cli_progress_end(const cli_progress *progress) {
    if (progress->shown_length > 0) {
        fprintf(stderr, "\r%*s\r", progress->shown_length + ECHO_COLUMNS, "");
    }
}
