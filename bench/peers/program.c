/* Runs a program to its end, and only then reads its output, so that no core is taken from it. */
#include "peers/program.h"

#include "peers/scratch.h"

#include <errno.h>
#include <fcntl.h>
#include <math.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum {
    CANNOT_EXECUTE = 127
};

static void become(const char *program, const char *const *arguments, FILE *output) {
    char *const *passed = NULL; /* execv changes none of them */
    memcpy((void *)&passed, (const void *)&arguments, sizeof passed);
    if (dup2(open("/dev/null", O_RDONLY), STDIN_FILENO) >= 0 &&
        dup2(fileno(output), STDOUT_FILENO) >= 0 && setenv("OMP_NUM_THREADS", "1", 1) == 0) {
        execv(program, passed);
    }
    perror(program);
    _exit(CANNOT_EXECUTE);
}

static bool run_to_end(peer_job *job, const char *const *arguments, FILE *output) {
    const pid_t child = fork();
    if (child == 0) {
        become(job->program, arguments, output);
    }
    int status = 0;
    struct rusage usage;
    if (child < 0 || wait4(child, &status, 0, &usage) != child) {
        return bfs_fail(&job->error, BFS_FAULT_OTHER, "cannot run it: %s", strerror(errno));
    }
    job->measurement.peak_resident_bytes = (uint64_t)usage.ru_maxrss * 1024;
    return status == 0 ||
           bfs_fail(&job->error, BFS_FAULT_OTHER, "%s ended with %s %d; check --program",
                    job->program, WIFSIGNALED(status) ? "signal" : "status",
                    WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status));
}

static peer_line split(const char *text) {
    peer_line line = {.text = text};
    bfs_span rest = bfs_span_of(text);
    for (size_t i = 0; i < PEER_MAX_WORDS; i++) {
        line.words[i] = bfs_span_of("");
    }
    for (bfs_span word; line.count < PEER_MAX_WORDS && bfs_next_token(&rest, &word);) {
        line.words[line.count++] = word;
    }
    return line;
}

static bool read_lines(peer_job *job, FILE *output, peer_line_reader *read, void *context) {
    char *text = NULL;
    size_t capacity = 0;
    bool goes_on = fseek(output, 0, SEEK_SET) == 0 ||
                   bfs_fail(&job->error, BFS_FAULT_OTHER, "cannot read its output");
    for (size_t number = 1; goes_on && getline(&text, &capacity, output) > 0; number++) {
        text[strcspn(text, "\r\n")] = '\0';
        const peer_line line = split(text);
        goes_on = read(context, &line) ||
                  bfs_fail(&job->error, BFS_FAULT_INPUT,
                           "%s: cannot read line %zu of its output, '%s'; see bench/peers.md",
                           job->program, number, bfs_excerpt_of(bfs_span_of(text)).text);
    }
    free(text);
    return goes_on;
}

bool peer_call(peer_job *job, const char *const *arguments, peer_line_reader *read, void *context) {
    FILE *output = peer_open_scratch(&job->error);
    if (output == NULL) {
        return false;
    }
    const bool is_read =
        run_to_end(job, arguments, output) && read_lines(job, output, read, context);
    (void)fclose(output);
    return is_read;
}

bool peer_read_seconds(bfs_span word, double *seconds) {
    return bfs_span_to_real(word, seconds) && isfinite(*seconds) && *seconds >= 0;
}

bool peer_check_time(peer_job *job, const char *line) {
    return job->measurement.seconds > 0 ||
           bfs_fail(&job->error, BFS_FAULT_INPUT,
                    "%s printed no time above zero, as in '%s'; check --program", job->program,
                    line);
}
