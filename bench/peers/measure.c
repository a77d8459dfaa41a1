/* Loads a workload in a child process, and times one contender on it from outside its code. */
#include "peers/measure.h"

#include "bfsbench/bfsbench.h"
#include "common/resident.h"
#include "lock/lock.h"
#include "sliding/board.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

enum {
    SEED = 1
};

/* Lies in memory that the child shares with its parent. */
typedef struct peer_job {
    const peer_workload *workload;
    const peer_contender *contender;
    char path[32]; /* of the edge file */
    double started;
    peer_measurement measurement;
    bfs_error error;
    bool succeeded;
} peer_job;

double peer_now(void) {
    struct timespec time;
    clock_gettime(CLOCK_MONOTONIC, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

static bool read_peak_resident_bytes(uint64_t *bytes, bfs_error *error) {
    *bytes = resident_peak_bytes(getpid());
    return *bytes > 0 || bfs_fail(error, BFS_FAULT_OTHER, "/proc gives no peak memory");
}

static bool describe_sliding(const sliding_board *board, peer_problem *problem) {
    problem->domain = PEER_SLIDING;
    problem->cells = board->cells;
    memcpy(problem->degree, board->degree, sizeof problem->degree);
    memcpy(problem->neighbours, board->neighbours, sizeof problem->neighbours);
    return board->cells <= PEER_MAX_CELLS;
}

static bool describe_lock(const lock_puzzle *rules, peer_problem *problem) {
    problem->domain = PEER_LOCK;
    problem->wheels = rules->wheels;
    problem->dead_bits = rules->dead_bits;
    return rules->digits == PEER_LOCK_DIGITS && rules->wheels <= PEER_MAX_WHEELS;
}

static bool describe(const char *domain, const bfs_instance *instance, peer_problem *problem) {
    if (instance->query.start_count != 1) {
        return false;
    }
    problem->space = instance->space;
    problem->start = instance->query.starts[0];
    problem->state_bound = (uint64_t)instance->space->state_bound;
    if (strcmp(domain, "sliding") == 0) {
        return describe_sliding((const sliding_board *)instance->space, problem);
    }
    return strcmp(domain, "lock") == 0 &&
           describe_lock((const lock_puzzle *)instance->space, problem);
}

static bool time_peer(peer_job *job, const bfs_instance *instance) {
    peer_problem problem = {0};
    if (!describe(job->workload->domain, instance, &problem)) {
        return bfs_fail(&job->error, BFS_FAULT_INPUT, "peer_problem cannot hold this instance");
    }
    const double started = peer_now();
    const bool finished = job->contender->explore(&problem, &job->measurement.layers);
    job->measurement.seconds = peer_now() - started;
    return finished || bfs_fail(&job->error, BFS_FAULT_LIMIT, "out of memory, or too many layers");
}

static bool time_engine(peer_job *job, const char *engine, const bfs_instance *instance) {
    const bfs_limits limits = {
        .size = sizeof limits, .bytes = bfs_available_memory(), .threads = 1};
    bfs_result result;
    const double started = peer_now();
    bfs_search(engine, instance->space, &instance->query, &limits, &result);
    job->measurement.seconds = peer_now() - started;

    bool finished =
        result.status == BFS_COMPLETE || bfs_fail(&job->error, BFS_FAULT_OTHER, "%s: %s",
                                                  bfs_status_name(result.status), result.reason);
    for (size_t depth = 0; finished && depth < result.layers.count; depth++) {
        finished = peer_add_layer(&job->measurement.layers, result.layers.sizes[depth]) ||
                   bfs_fail(&job->error, BFS_FAULT_LIMIT, "too many layers");
    }
    bfs_result_release(&result);
    return finished;
}

/* The search only supplies the layers that are checked. */
static bool finish_loading(peer_job *job, const bfs_instance *instance) {
    const double seconds = peer_now() - job->started;
    const bool finished = time_engine(job, "bitset", instance);
    job->measurement.seconds = seconds;
    return finished;
}

static bool accept_instance(void *context, const bfs_instance *instance) {
    peer_job *job = context;
    const peer_contender *contender = job->contender;
    if (contender->is_loader) {
        job->succeeded = finish_loading(job, instance);
    } else if (contender->explore != NULL) {
        job->succeeded = time_peer(job, instance);
    } else {
        job->succeeded = time_engine(job, contender->name, instance);
    }
    return false;
}

static void work(peer_job *job) {
    if (job->contender->load != NULL) {
        job->succeeded =
            job->contender->load(job->path, &job->measurement.seconds, &job->measurement.layers) ||
            bfs_fail(&job->error, BFS_FAULT_OTHER, "it could not load or search the edge list");
        return;
    }
    const bfs_request request = {.size = sizeof request,
                                 .mode = BFS_EXPLORE,
                                 .file = job->contender->is_loader ? job->path : NULL,
                                 .accept = accept_instance,
                                 .context = job};
    const bfs_domain *domain = bfs_domain_find(job->workload->domain, &job->error);
    job->started = peer_now();
    if (domain == NULL ||
        !bfs_load_sample(domain, job->workload->options, SEED, &request, &job->error)) {
        job->succeeded = false;
    }
}

static bool work_in_child(peer_job *job) {
    const pid_t child = fork();
    if (child == 0) {
        work(job);
        job->succeeded = job->succeeded && read_peak_resident_bytes(
                                               &job->measurement.peak_resident_bytes, &job->error);
        _exit(EXIT_SUCCESS);
    }
    int status = 0;
    if (child < 0 || waitpid(child, &status, 0) != child) {
        return bfs_fail(&job->error, BFS_FAULT_OTHER, "cannot run it: %s", strerror(errno));
    }
    if (status != 0) {
        return bfs_fail(&job->error, BFS_FAULT_OTHER,
                        "its process ended early (%s); if memory ran out, choose others with "
                        "--workloads or --contenders",
                        WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it exited");
    }
    return job->succeeded;
}

bool peer_measure(const peer_workload *workload, FILE *edge_file, const peer_contender *contender,
                  peer_measurement *measurement, bfs_error *error) {
    peer_job *shared =
        mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (shared == MAP_FAILED) {
        return bfs_fail(error, BFS_FAULT_LIMIT, "out of memory");
    }
    *shared = (peer_job){.workload = workload, .contender = contender};
    if (edge_file != NULL) {
        (void)snprintf(shared->path, sizeof shared->path, "/proc/self/fd/%d", fileno(edge_file));
    }
    const bool succeeded =
        work_in_child(shared) || bfs_fail(error, shared->error.fault, "%s on %s: %s",
                                          contender->name, workload->name, shared->error.message);
    *measurement = shared->measurement;
    munmap(shared, sizeof *shared);
    return succeeded;
}
