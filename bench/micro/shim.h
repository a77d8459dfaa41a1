/* Google Benchmark, for benchmarks written in C.
 *
 * A call into the shim costs a nanosecond or two, so an iteration should do thousands of
 * operations.
 */
#ifndef MICRO_SHIM_H
#define MICRO_SHIM_H

#include "bfsbench/base.h"

BFS_BEGIN_DECLARATIONS

typedef struct micro_timer micro_timer;

/* Prepares, loops `while (micro_keep_running(timer))`, and checks what the loop computed. Returns
 * the items that one iteration handles, or 0 with an error. BFS_FAULT_INPUT, before the loop, marks
 * the benchmark as unsupported; any other fault ends the program. */
typedef uint64_t micro_function(micro_timer *timer, const void *argument, bfs_error *error);

/* The benchmark is named KIND/GROUP/VARIANT. `argument` must outlive micro_run. */
void micro_register(const char *kind, const char *group, const char *variant,
                    micro_function *function, const void *argument);

/* The first call starts the clock, and the one that returns false stops it. */
bool micro_keep_running(micro_timer *timer);

/* Takes Google Benchmark's flags, and returns the program's exit status. */
int micro_run(int count, char **arguments);

/* Makes the compiler assume that this memory is read and changed, so that work on it is kept. */
static inline void micro_touch(const void *memory) {
    __asm__ volatile("" : : "r"(memory) : "memory");
}

BFS_END_DECLARATIONS

#endif
