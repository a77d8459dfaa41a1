/* Our `mpi` engine: the program that lies beside this one, under mpirun on this machine. */
#include "cli/launcher.h"
#include "peers/program.h"
#include "record/record.h"

enum {
    MOST_ARGUMENTS = 48
};

static bool read_record(void *context, const peer_line *line) {
    peer_measurement *measurement = context;
    run_record *record = record_parse(line->text);
    const double ranks = record != NULL ? record_number(record, "ranks") : 0;
    bool is_read = record != NULL && ranks >= 1 && record->seconds.is_known;
    if (is_read) {
        measurement->seconds = record->seconds.value;
        measurement->threads = (unsigned)ranks;
    }
    for (size_t depth = 0; is_read && depth < record->layers.count; depth++) {
        is_read = peer_add_layer(&measurement->layers, record->layers.sizes[depth]);
    }
    record_release(record);
    return is_read;
}

/* Each NAME=VALUE becomes --NAME=VALUE, in `words`. */
static void add_options(const char *options, char words[][BFS_MESSAGE_CAPACITY],
                        const char **arguments) {
    size_t end = 0;
    while (arguments[end] != NULL) {
        end++;
    }
    for (size_t index = 0; *options != '\0' && index < PEER_MAX_WORDS; index++) {
        const size_t length = strcspn(options, " ");
        (void)snprintf(words[index], sizeof words[index], "--%.*s", (int)length, options);
        arguments[end++] = words[index];
        options += length + (options[length] == ' ');
    }
}

bool peer_run_ranks(peer_job *job) {
    bfs_error refusal;
    file_path program;
    if (!cli_has_mpi_module(&refusal) || !cli_find_beside_program("bfsbench", &program)) {
        (void)snprintf(job->measurement.left_out_because, BFS_MESSAGE_CAPACITY,
                       "it needs Open MPI; see engines/mpi.md");
        return true;
    }
    char ranks[sizeof "4294967295"];
    (void)snprintf(ranks, sizeof ranks, "%u", job->contender->threads);
    /* clang-format off */
    const char *arguments[MOST_ARGUMENTS] = {
        "env", "mpirun", "-np", ranks, "--allow-run-as-root", "--oversubscribe",
        "--mca", "plm", "isolated", "--mca", "pml", "ob1", "--mca", "btl", "self,vader",
        "--mca", "oob_tcp_if_include", "lo",
        program.text, "explore", job->workload->domain, "--engine", "mpi", "--json"};
    /* clang-format on */
    char words[PEER_MAX_WORDS][BFS_MESSAGE_CAPACITY];
    add_options(job->workload->options, words, arguments);
    job->program = "/usr/bin/env";
    return peer_call(job, arguments, read_record, &job->measurement) ||
           bfs_fail(&job->error, BFS_FAULT_OTHER,
                    "mpirun gave no record; see its messages above, or leave this contender out");
}
