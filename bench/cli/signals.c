/* The program's signal handlers. */
#include "cli/signals.h"

#include "cli/command.h"

#include <stdatomic.h>
#include <time.h>
#include <unistd.h>

/* timeout(1) and some launchers pass one signal on twice, which is not a second Ctrl-C. */
enum {
    ECHO_MILLISECONDS = 100
};

static volatile sig_atomic_t is_interrupted;
static atomic_llong interrupted_at;

static void handle(int number, void (*handler)(int)) {
    struct sigaction action = {.sa_handler = handler, .sa_flags = SA_RESTART};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void do_nothing(int number) {
    (void)number;
}

static void note_interrupt(int number) {
    struct timespec now = {0};
    clock_gettime(CLOCK_MONOTONIC, &now);
    const long long milliseconds = now.tv_sec * 1000LL + now.tv_nsec / 1000000;
    if (!is_interrupted) {
        interrupted_at = milliseconds;
        is_interrupted = 1;
    } else if (number == SIGINT && milliseconds - interrupted_at > ECHO_MILLISECONDS) {
        handle(SIGINT, SIG_DFL);
        (void)raise(SIGINT);
    }
}

static void exit_at_once(int number) {
    (void)number;
    static const char message[] = "bfsbench: interrupted\n";
    const ssize_t written = write(STDERR_FILENO, message, sizeof message - 1);
    (void)written;
    _exit(CLI_EXIT_FAILED);
}

/* A handler rather than SIG_IGN, which gnuplot and other children would inherit. */
void cli_survive_failed_writes(void) {
    handle(SIGPIPE, do_nothing);
    handle(SIGXFSZ, do_nothing);
}

const volatile sig_atomic_t *cli_defer_interrupts(void) {
    handle(SIGINT, note_interrupt);
    handle(SIGTERM, note_interrupt);
    return &is_interrupted;
}

void cli_exit_on_interrupt(void) {
    handle(SIGINT, exit_at_once);
    handle(SIGTERM, exit_at_once);
}
