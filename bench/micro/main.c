/* make micro: registers every group and hands the command line to Google Benchmark. */
#include "micro/groups.h"
#include "micro/shim.h"

int main(int count, char **arguments) {
    micro_register_engines();
    micro_register_queues();
    micro_register_sets();
    micro_register_hashes();
    micro_register_ranking();
    return micro_run(count, arguments);
}
