/* Prints an experiment's progress. */
#include "run/progress.h"

#include "common/units.h"
#include "run/clock.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A line that wrapped could not be wiped, so wrapping is off while it is written. */
#define WIPE_LINE "\r\033[K"
#define WRAPPING_OFF "\033[?7l"
#define WRAPPING_ON "\033[?7h"

progress progress_begin(uint64_t planned) {
    const char *terminal = getenv("TERM");
    const bool is_dumb = terminal != NULL && strcmp(terminal, "dumb") == 0;
    return (progress){
        .is_live = isatty(STDERR_FILENO) && !is_dumb, .planned = planned, .start = clock_seconds()};
}

void progress_begin_section(progress *meter, const char *label) {
    meter->label = label;
    meter->section_start = clock_seconds();
    meter->stored = 0;
    memset(meter->measured, 0, sizeof meter->measured);
}

void progress_end_section(const progress *meter) {
    progress_clear(meter);
    fprintf(stderr, "[%" PRIu64 "/%" PRIu64 "] %s:", meter->done, meter->planned, meter->label);
    for (int status = BFS_SOLVED; status <= BFS_ERROR; status++) {
        if (meter->measured[status] > 0) {
            fprintf(stderr, " %" PRIu64 " %s,", meter->measured[status],
                    bfs_status_name((bfs_status)status));
        }
    }
    if (meter->stored > 0) {
        fprintf(stderr, " %" PRIu64 " already measured,", meter->stored);
    }
    fprintf(stderr, " %s\n", units_format_seconds(clock_seconds() - meter->section_start).text);
}

void progress_show(const progress *meter, const char *activity) {
    if (meter->is_live) {
        fprintf(stderr, WIPE_LINE WRAPPING_OFF "[%" PRIu64 "/%" PRIu64 ", %s] %s: %s" WRAPPING_ON,
                meter->done, meter->planned,
                units_format_seconds(clock_seconds() - meter->start).text, meter->label, activity);
    }
}

void progress_clear(const progress *meter) {
    if (meter->is_live) {
        fputs(WIPE_LINE, stderr);
    }
}

void progress_count_stored(progress *meter) {
    meter->done++;
    meter->stored++;
}

void progress_count_measured(progress *meter, const char *status) {
    meter->done++;
    for (int known = BFS_SOLVED; known <= BFS_ERROR; known++) {
        meter->measured[known] += strcmp(status, bfs_status_name((bfs_status)known)) == 0;
    }
}
