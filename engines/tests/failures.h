/* Makes each call of a kind fail in turn, and checks that nothing is left behind. It works only in
 * programs named test_failing_*, which scripts/make/faults.mk links for it. */
#ifndef TESTS_FAILURES_H
#define TESTS_FAILURES_H

#include <stdbool.h>
#include <stddef.h>

typedef enum failure_kind {
    FAIL_HEAP = 1,    /* malloc and its kin, and the opening of zlib's and iconv's streams */
    FAIL_ALIGNED = 2, /* posix_memalign */
    FAIL_MAPPING = 4,
    FAIL_MEMORY = FAIL_HEAP | FAIL_ALIGNED | FAIL_MAPPING,
    FAIL_THREAD = 8,
    FAIL_POLL = 16,    /* bfs_keep_going finds the run cancelled */
    FAIL_FOR_GOOD = 32 /* with any of these: all later calls fail too */
} failure_kind;

/* Repeats the attempt with its first call of these kinds failing, then its second, and so on until
 * none does. Each must give back all memory, threads and descriptors. Returns how many failed. */
size_t failures_try_each(unsigned kinds, void (*attempt)(void *context), void *context);

/* An attempt puts these around the calls under test. The second says whether one has failed. */
void failures_begin(void);
bool failures_end(void);

/* The number of the call that is to fail, from 0: for messages. */
size_t failures_turn(void);

#endif
