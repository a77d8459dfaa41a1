/* Memory is watched, not limited by the kernel: RLIMIT_AS counts address space that was never
 * touched, which would fail a JVM, or anything with threads, far below its real use. */
#include "run/supervisor.h"

#include "common/clock.h"
#include "common/resident.h"

#include <errno.h>
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    SAMPLE_NANOSECONDS = 5000000,
    MOST_PROCESSES = 1024,
    SPAWN_BYTES = 1 << 20 /* what starting a program may add to this process */
};

static int describe_start(const supervised *program, posix_spawn_file_actions_t *actions,
                          posix_spawnattr_t *attributes) {
    sigset_t none;
    sigset_t all;
    sigemptyset(&none);
    sigfillset(&all);
    const bool is_described =
        posix_spawn_file_actions_addopen(actions, STDIN_FILENO, program->input, O_RDONLY, 0) == 0 &&
        posix_spawn_file_actions_adddup2(actions, fileno(program->output), STDOUT_FILENO) == 0 &&
        posix_spawn_file_actions_adddup2(actions, fileno(program->messages), STDERR_FILENO) == 0 &&
        posix_spawn_file_actions_addchdir_np(actions, program->folder) == 0 &&
        posix_spawnattr_setsigmask(attributes, &none) == 0 &&
        posix_spawnattr_setsigdefault(attributes, &all) == 0 &&
        posix_spawnattr_setflags(attributes, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGMASK |
                                                 POSIX_SPAWN_SETSIGDEF) == 0;
    return is_described ? 0 : ENOMEM;
}

static int start(const supervised *program, pid_t *process) {
    posix_spawn_file_actions_t actions;
    posix_spawnattr_t attributes;
    if (posix_spawn_file_actions_init(&actions) != 0 || posix_spawnattr_init(&attributes) != 0) {
        return ENOMEM;
    }
    int cause = describe_start(program, &actions, &attributes);
    if (cause == 0) {
        cause = posix_spawnp(process, program->arguments[0], &actions, &attributes,
                             program->arguments, environ);
    }
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return cause;
}

static size_t add_children(pid_t parent, pid_t *family, size_t count) {
    char text[BUFSIZ];
    snprintf(text, sizeof text, "/proc/%d/task/%d/children", parent, parent);
    FILE *list = fopen(text, "re");
    if (list == NULL) {
        return count;
    }
    char *rest = fgets(text, sizeof text, list);
    (void)fclose(list);
    while (rest != NULL && count < MOST_PROCESSES) {
        family[count] = (pid_t)strtol(rest, &rest, 10);
        if (family[count] == 0) {
            break;
        }
        count++;
    }
    return count;
}

/* A wrapper script's children count as its own. */
static uint64_t family_peak_bytes(pid_t process) {
    pid_t family[MOST_PROCESSES] = {process};
    uint64_t bytes = 0;
    size_t count = 1;
    for (size_t next = 0; next < count; next++) {
        bytes += resident_peak_bytes(family[next]);
        count = add_children(family[next], family, count);
    }
    return bytes;
}

static bool has_ended(pid_t process) {
    siginfo_t news = {0};
    return waitid(P_PID, (id_t)process, &news, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           news.si_pid != 0;
}

static void watch(pid_t process, const bfs_limits *limits, const sigset_t *awaited, double started,
                  supervised_end *end) {
    while (end->stopped_by == BFS_RUNNING) {
        const int arrived =
            sigtimedwait(awaited, NULL, &(struct timespec){.tv_nsec = SAMPLE_NANOSECONDS});
        end->seconds = clock_seconds() - started;
        if (arrived == SIGTERM) {
            end->stopped_by = BFS_CANCELLED;
        } else if (end->seconds > limits->seconds) {
            end->stopped_by = BFS_TIMEOUT;
        } else if (has_ended(process)) {
            return;
        } else {
            const uint64_t bytes = family_peak_bytes(process);
            end->peak_bytes = bytes > end->peak_bytes ? bytes : end->peak_bytes;
            end->stopped_by = bytes > limits->bytes ? BFS_MEMOUT : BFS_RUNNING;
        }
    }
}

int supervisor_run(const supervised *program, supervised_end *end) {
    *end = (supervised_end){0};
    sigset_t awaited;
    sigemptyset(&awaited);
    sigaddset(&awaited, SIGCHLD);
    sigaddset(&awaited, SIGTERM);
    sigprocmask(SIG_BLOCK, &awaited, NULL);
    pid_t process = 0;
    const double started = clock_seconds();
    const int cause = start(program, &process);
    if (cause != 0) {
        return cause;
    }
    watch(process, &program->limits, &awaited, started, end);
    kill(-process, SIGKILL);
    struct rusage usage = {0};
    wait4(process, &end->status, 0, &usage);

    /* The kernel's figure is exact, but starts from our own peak: below that it says nothing. */
    const uint64_t reported = (uint64_t)usage.ru_maxrss * 1024;
    if (reported > resident_peak_bytes(getpid()) + SPAWN_BYTES && reported > end->peak_bytes) {
        end->peak_bytes = reported;
    }
    if (end->stopped_by == BFS_RUNNING && end->peak_bytes > program->limits.bytes) {
        end->stopped_by = BFS_MEMOUT;
    }
    return 0;
}
