/* What every public header shares: the version, the word of a state, and errors.
 *
 * The library never prints on its own, never exits and keeps no mutable global. A public struct
 * that starts with `size` only ever grows at its end: set `size` to its sizeof and zero the rest.
 */
#ifndef BFSBENCH_BASE_H
#define BFSBENCH_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define BFS_VERSION "0.1.0"

#ifdef __cplusplus
#define BFS_BEGIN_DECLARATIONS extern "C" {
#define BFS_END_DECLARATIONS }
#else
#define BFS_BEGIN_DECLARATIONS
#define BFS_END_DECLARATIONS
#endif

#define BFS_PRINTF(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))
#define BFS_INLINE static inline __attribute__((always_inline))

BFS_BEGIN_DECLARATIONS

/* A state is a fixed number of these. */
typedef uint64_t bfs_word;

enum {
    BFS_MESSAGE_CAPACITY = 1024
};

typedef enum bfs_fault {
    BFS_FAULT_INPUT, /* the user can mend it: usage, an option, a file */
    BFS_FAULT_LIMIT, /* out of time or memory */
    BFS_FAULT_OTHER  /* the system, a cancellation, or a failed check */
} bfs_fault;

/* The message gives the cause and the way out, in lower case, with no final newline. */
typedef struct bfs_error {
    bfs_fault fault;
    char message[BFS_MESSAGE_CAPACITY];
} bfs_error;

/* Fills `error` and returns false, so that a caller can `return bfs_fail(...)`. */
bool bfs_fail(bfs_error *error, bfs_fault fault, const char *format, ...) BFS_PRINTF(3);

BFS_END_DECLARATIONS

#endif
