/* A copy of a small checkpoint, to be written back with edits and with checksums that fit them. */
#ifndef TESTS_FUZZ_FORGERY_H
#define TESTS_FUZZ_FORGERY_H

#include "bfsbench/text.h"

#define FORGERY_FOLDER "saved"

enum {
    FORGERY_MOST_FILES = 8,
    FORGERY_CAPACITY = 1 << 15
};

/* The files lie in a row: the checkpoint, and then the layers of `disk`. */
typedef struct forgery {
    _Alignas(uint64_t) char bytes[FORGERY_CAPACITY];
    size_t starts[FORGERY_MOST_FILES + 1];
    uint64_t numbers[FORGERY_MOST_FILES]; /* of the layers' files */
    size_t file_count;
    size_t state_words;
} forgery;

void forgery_read(forgery *copy, size_t state_words);

/* An edit is three bytes: a place, low byte first, counted from the end of the identity and round
 * to its start; and a value. */
void forgery_write(const forgery *original, bfs_span edits);

#endif
