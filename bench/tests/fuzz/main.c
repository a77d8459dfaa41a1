/* libFuzzer's way in. scripts/fuzz.sh starts it in a scratch folder, with FUZZ_TARGET set. */
#include "tests/fuzz/fuzz.h"

#include "bfsbench/random.h"

#include <ctype.h>
#include <jansson.h>
#include <stdlib.h>
#include <string.h>
#include <sys/time.h>

enum {
    MICROSECONDS_FOR_OPTIONS = 5000,
    MICROSECONDS_FOR_A_FILE = 50000
};

static const char *target;
static const fuzz_reader *reader;
static FILE *nowhere;

static void keep_seed(const char *name, bfs_span seed) {
    static unsigned count;
    char path[128];
    (void)snprintf(path, sizeof path, "seeds/%s-%u", name, count++);
    fuzz_write_file(path, seed);
}

static void note_lateness(int signal_number) {
    (void)signal_number;
    fuzz_is_late = 1;
}

/* The first number, or value of a JSON member, from `place` on. */
static bfs_span find_value(bfs_span text, size_t place) {
    for (; place < text.length; place++) {
        const bfs_span rest = bfs_span_after(text, place);
        if (place >= 2 && memcmp(rest.start - 2, "\":", 2) == 0) {
            json_error_t end;
            json_t *value =
                json_loadb(rest.start, rest.length, JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK, &end);
            const size_t length = value != NULL ? (size_t)end.position : 0;
            json_decref(value);
            return (bfs_span){rest.start, length};
        }
        size_t digits = 0;
        while (digits < rest.length && isdigit((unsigned char)rest.start[digits])) {
            digits++;
        }
        if (digits > 0) {
            return (bfs_span){rest.start, digits};
        }
    }
    return (bfs_span){text.start, 0};
}

// NOLINTBEGIN(readability-identifier-naming,readability-non-const-parameter): libFuzzer's choice
int LLVMFuzzerInitialize(int *argument_count, char ***arguments);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed);
size_t LLVMFuzzerMutate(uint8_t *data, size_t size, size_t capacity);

int LLVMFuzzerInitialize(int *argument_count, char ***arguments) {
    (void)argument_count;
    (void)arguments;
    target = secure_getenv("FUZZ_TARGET");
    reader = target != NULL ? fuzz_find(target) : NULL;
    nowhere = fopen("/dev/null", "we");
    fuzz_require(reader != NULL, "no such target; bench/fuzzing.md lists them");
    fuzz_require(nowhere != NULL, "cannot open /dev/null");
    reader->make_seeds(target, keep_seed);
    sigaction(SIGVTALRM, &(struct sigaction){.sa_handler = note_lateness, .sa_flags = SA_RESTART},
              NULL);
    return 0;
}

/* Options may rightly ask for hours of work. That is cancelled, so only work that cannot be
 * cancelled counts as a hang. */
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const long share =
        memchr(data, '\n', size) != NULL ? MICROSECONDS_FOR_A_FILE : MICROSECONDS_FOR_OPTIONS;
    setitimer(ITIMER_VIRTUAL, &(struct itimerval){.it_value.tv_usec = share}, NULL);
    fuzz_is_late = 0;
    reader->read(target, (bfs_span){(const char *)data, size}, nowhere);
    return 0;
}

/* Bytes changed at random seldom make an extreme number, or leave JSON well formed. So every other
 * change puts a whole value in the place of another. */
size_t LLVMFuzzerCustomMutator(uint8_t *data, size_t size, size_t capacity, unsigned seed) {
    static const char *const values[] = {"0",
                                         "1",
                                         "2",
                                         "64",
                                         "65",
                                         "256",
                                         "65536",
                                         "2147483647",
                                         "2147483648",
                                         "4294967295",
                                         "4294967296",
                                         "4294967297",
                                         "9223372036854775807",
                                         "18446744073709551615",
                                         "18446744073709551617",
                                         "-1",
                                         "0.5",
                                         "1e308",
                                         "1e-320",
                                         "null",
                                         "true",
                                         "\"\"",
                                         "[]",
                                         "{}",
                                         "\"timeout\"",
                                         "\"complete\"",
                                         "\"ring\""};
    bfs_random random = {seed};
    const bfs_span old =
        find_value((bfs_span){(const char *)data, size}, bfs_random_below(&random, size + 1));
    const bfs_span value =
        bfs_span_of(values[bfs_random_below(&random, sizeof values / sizeof *values)]);
    if (seed % 2 == 0 || old.length == 0 || reader == &fuzz_checkpoints ||
        size - old.length + value.length > capacity) {
        return LLVMFuzzerMutate(data, size, capacity);
    }
    const size_t place = (size_t)(old.start - (const char *)data);
    memmove(data + place + value.length, data + place + old.length, size - place - old.length);
    memcpy(data + place, value.start, value.length);
    return size - old.length + value.length;
}
// NOLINTEND(readability-identifier-naming,readability-non-const-parameter)
