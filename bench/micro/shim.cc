// The C interface to Google Benchmark, versions 1.7 and later.
#include "micro/shim.h"

#include <benchmark/benchmark.h>

#include <cstdio>
#include <cstdlib>
#include <string>

struct micro_timer {
    benchmark::State &state;
};

namespace {

// A failure ends the program here: after SkipWithError the library would exit with status 0.
void run_one(benchmark::State &state, const std::string &name, micro_function *function,
             const void *argument) {
    micro_timer timer{state};
    bfs_error error{};
    const uint64_t items = function(&timer, argument, &error);
    if (items == 0 && error.fault == BFS_FAULT_INPUT) {
        state.SkipWithError((std::string("unsupported: ") + error.message).c_str());
        return;
    }
    if (items == 0) {
        std::fprintf(stderr, "micro: %s: %s\n", name.c_str(), error.message);
        std::exit(EXIT_FAILURE);
    }
    state.SetItemsProcessed(state.iterations() * static_cast<int64_t>(items));
}

} // namespace

void micro_register(const char *kind, const char *group, const char *variant,
                    micro_function *function, const void *argument) {
    const std::string name = std::string(kind) + "/" + group + "/" + variant;
    benchmark::RegisterBenchmark(name.c_str(), run_one, name, function, argument)->UseRealTime();
}

bool micro_keep_running(micro_timer *timer) {
    return timer->state.KeepRunning();
}

int micro_run(int count, char **arguments) {
    benchmark::Initialize(&count, arguments);
    if (benchmark::ReportUnrecognizedArguments(count, arguments)) {
        return 2;
    }
    // The library reports a bad or empty filter, but only this count shows it to a script.
    const size_t matched = benchmark::RunSpecifiedBenchmarks();
    benchmark::Shutdown();
    return matched > 0 ? EXIT_SUCCESS : 2;
}
