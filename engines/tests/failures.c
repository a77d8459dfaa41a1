/* The linker sends the program's calls of NAME to __wrap_NAME, and __real_NAME to the original. */
#include "tests/failures.h"

#include "tests/testing.h"

#include "bfsbench/engine.h"

#include <errno.h>
#include <iconv.h>
#include <poll.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <zlib.h>

/* Declares real_NAME and wrapped_NAME, with the type of NAME. */
#define WRAP(name)                                                                                 \
    __typeof__(name) real_##name __asm__("__real_" #name);                                         \
    __typeof__(name) wrapped_##name __asm__("__wrap_" #name)

WRAP(malloc);
WRAP(calloc);
WRAP(realloc);
WRAP(reallocarray);
WRAP(strdup);
WRAP(posix_memalign);
WRAP(free);
WRAP(mmap);
WRAP(munmap);
WRAP(gzdopen);
WRAP(iconv_open);
WRAP(pthread_create);
WRAP(pthread_join);
WRAP(fsync);
WRAP(bfs_keep_going);

enum {
    MOST_BLOCKS = 1 << 16,
    WATCHED_DESCRIPTORS = 64
};

static unsigned failing_kinds;
static size_t turn;
static bool is_armed;
static atomic_size_t calls;
static atomic_size_t mapped_bytes;
static atomic_int threads;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER; /* guards the blocks */
static void *blocks[MOST_BLOCKS];                        /* taken while armed, and not yet freed */
static size_t block_count;

static bool fails(failure_kind kind) {
    if (!is_armed || (failing_kinds & kind) == 0) {
        return false;
    }
    const size_t call = calls++;
    if (call == turn || (call > turn && (failing_kinds & FAIL_FOR_GOOD) != 0)) {
        errno = ENOMEM;
        return true;
    }
    return false;
}

static void *remember(void *block) {
    pthread_mutex_lock(&lock);
    if (block_count == MOST_BLOCKS) {
        abort();
    }
    if (is_armed && block != NULL) {
        blocks[block_count++] = block;
    }
    pthread_mutex_unlock(&lock);
    return block;
}

static void forget(const void *block) {
    pthread_mutex_lock(&lock);
    for (size_t index = block_count; index-- > 0;) {
        if (blocks[index] == block) {
            blocks[index] = blocks[--block_count];
            break;
        }
    }
    pthread_mutex_unlock(&lock);
}

void *wrapped_malloc(size_t bytes) {
    return fails(FAIL_HEAP) ? NULL : remember(real_malloc(bytes));
}

void *wrapped_calloc(size_t count, size_t bytes) {
    return fails(FAIL_HEAP) ? NULL : remember(real_calloc(count, bytes));
}

void *wrapped_reallocarray(void *block, size_t count, size_t bytes) {
    if (fails(FAIL_HEAP)) {
        return NULL;
    }
    forget(block);
    return remember(real_reallocarray(block, count, bytes));
}

void *wrapped_realloc(void *block, size_t bytes) {
    return wrapped_reallocarray(block, 1, bytes);
}

char *wrapped_strdup(const char *text) {
    return fails(FAIL_HEAP) ? NULL : remember(real_strdup(text));
}

int wrapped_posix_memalign(void **block, size_t alignment, size_t bytes) {
    const int failure = fails(FAIL_ALIGNED) ? ENOMEM : real_posix_memalign(block, alignment, bytes);
    remember(failure == 0 ? *block : NULL);
    return failure;
}

void wrapped_free(void *block) {
    forget(block);
    real_free(block);
}

void *wrapped_mmap(void *place, size_t bytes, int protection, int flags, int file, off_t offset) {
    void *mapping =
        fails(FAIL_MAPPING) ? MAP_FAILED : real_mmap(place, bytes, protection, flags, file, offset);
    mapped_bytes += mapping != MAP_FAILED ? bytes : 0;
    return mapping;
}

int wrapped_munmap(void *mapping, size_t bytes) {
    mapped_bytes -= bytes;
    return real_munmap(mapping, bytes);
}

gzFile wrapped_gzdopen(int file, const char *mode) {
    return fails(FAIL_HEAP) ? NULL : real_gzdopen(file, mode);
}

/* No encoding has that name, so the original makes the value that stands for a failure. */
iconv_t wrapped_iconv_open(const char *target, const char *source) {
    if (!fails(FAIL_HEAP)) {
        return real_iconv_open(target, source);
    }
    iconv_t none = real_iconv_open(target, "no such encoding");
    errno = ENOMEM;
    return none;
}

int wrapped_pthread_create(pthread_t *thread, const pthread_attr_t *attributes,
                           void *(*work)(void *), void *context) {
    const int failure =
        fails(FAIL_THREAD) ? EAGAIN : real_pthread_create(thread, attributes, work, context);
    threads += failure == 0;
    return failure;
}

int wrapped_pthread_join(pthread_t thread, void **outcome) {
    threads--;
    return real_pthread_join(thread, outcome);
}

/* Thousands of checkpoints are saved here, and none has to outlive the machine. */
int wrapped_fsync(int file) {
    (void)file;
    return 0;
}

bool wrapped_bfs_keep_going(bfs_run *run) {
    return real_bfs_keep_going(run) &&
           (!fails(FAIL_POLL) || bfs_stop(run, BFS_CANCELLED, "the test has stopped it"));
}

static size_t count_descriptors(void) {
    struct pollfd files[WATCHED_DESCRIPTORS];
    for (int file = 0; file < WATCHED_DESCRIPTORS; file++) {
        files[file] = (struct pollfd){.fd = file};
    }
    assert_true(poll(files, WATCHED_DESCRIPTORS, 0) >= 0);
    size_t count = 0;
    for (int file = 0; file < WATCHED_DESCRIPTORS; file++) {
        count += (files[file].revents & POLLNVAL) == 0;
    }
    return count;
}

size_t failures_try_each(unsigned kinds, void (*attempt)(void *context), void *context) {
    const size_t descriptors = count_descriptors();
    failing_kinds = kinds;
    block_count = 0;
    mapped_bytes = 0;
    threads = 0;
    for (turn = 0;; turn++) {
        attempt(context);
        if (block_count > 0 || mapped_bytes > 0 || threads != 0 ||
            count_descriptors() != descriptors) {
            fail_msg("failing call %zu leaves %zu blocks, %zu mapped bytes, %d threads and %zu "
                     "descriptors behind",
                     turn, block_count, (size_t)mapped_bytes, (int)threads,
                     count_descriptors() - descriptors);
        }
        if (calls <= turn) {
            return turn;
        }
    }
}

void failures_begin(void) {
    calls = 0;
    is_armed = true;
}

bool failures_end(void) {
    is_armed = false;
    return calls > turn;
}

size_t failures_turn(void) {
    return turn;
}
