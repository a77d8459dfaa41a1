/* Reads and checks the options of the peers program, and prints its help. */
#include "peers/choices.h"

#include "common/units.h"
#include "peers/contest.h"

#include <getopt.h>
#include <string.h>

static const peer_choices defaults = {
    .workloads = peer_default_workloads, .repetitions = 5, .out = "results/peers"};

static const struct option options[] = {
    {"workloads", required_argument, NULL, 'w'},
    {"contenders", required_argument, NULL, 'c'},
    {"repetitions", required_argument, NULL, 'r'},
    {"out", required_argument, NULL, 'o'},
    {"help", no_argument, NULL, 'h'},
    {0},
};

void peer_print_help(void) {
    printf("Usage: make peers ARGS='OPTION...'\n\n"
           "  --workloads A,B   default: %s\n"
           "  --contenders A,B  default: each workload's own\n"
           "  --repetitions N   default: %d; a search that takes %d s or more is not repeated\n"
           "  --out DIR         gets a new folder for each run; default: %s\n\nWorkloads:\n",
           defaults.workloads, (int)defaults.repetitions, PEER_REPEAT_BELOW_SECONDS, defaults.out);
    for (const peer_workload *each = peer_workloads; each->name != NULL; each++) {
        printf("  %-14s %s %s; contenders: %s\n", each->name, each->domain, each->options,
               each->contenders != NULL ? each->contenders : "all that search");
    }
    puts("\nContenders:");
    for (const peer_contender *each = peer_contenders; each->name != NULL; each++) {
        printf("  %-14s %s\n", each->name, each->summary);
    }
}

static const char *workload_name(size_t row) {
    return peer_workloads[row].name;
}

static const char *contender_name(size_t row) {
    return peer_contenders[row].name;
}

/* Every name of the list is a different row's if as many rows are in it as it has names. */
static bool check_list(const char *list, const char *(*name_of)(size_t), bfs_error *error) {
    size_t names = 1;
    for (const char *comma = strchr(list, ','); comma != NULL; comma = strchr(comma + 1, ',')) {
        names++;
    }
    for (size_t row = 0; name_of(row) != NULL; row++) {
        names -= peer_list_has(list, name_of(row));
    }
    return names == 0 || bfs_fail(error, BFS_FAULT_INPUT,
                                  "'%s' has an unknown or repeated name; --help lists them", list);
}

static bool take_option(int option, peer_choices *choices, bfs_error *error) {
    switch (option) {
    case 'w':
        choices->workloads = strcmp(optarg, "tiny") == 0 ? peer_tiny_workloads : optarg;
        return check_list(choices->workloads, workload_name, error);
    case 'c':
        choices->contenders = optarg;
        return check_list(optarg, contender_name, error);
    case 'r':
        return units_parse_count(optarg, 1, PEER_MAX_REPETITIONS, &choices->repetitions, error);
    case 'o':
        choices->out = optarg;
        return true;
    case 'h':
        choices->wants_help = true;
        return true;
    default:
        return bfs_fail(error, BFS_FAULT_INPUT, "--help lists the options");
    }
}

bool peer_parse_choices(int count, char **arguments, peer_choices *choices, bfs_error *error) {
    *choices = defaults;
    for (int option = 0; (option = getopt_long(count, arguments, "", options, NULL)) != -1;) {
        if (!take_option(option, choices, error)) {
            return false;
        }
    }
    return optind == count || bfs_fail(error, BFS_FAULT_INPUT,
                                       "'%s' is no option; --help lists them", arguments[optind]);
}
