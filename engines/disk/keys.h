/* A key is a state's rank, or else its words. The first word is the most significant. */
#ifndef DISK_KEYS_H
#define DISK_KEYS_H

#include "disk/writer.h"

BFS_INLINE bool bfs_key_is_less(const bfs_word *first, const bfs_word *second, size_t words) {
    size_t word = 0;
    while (word + 1 < words && first[word] == second[word]) {
        word++;
    }
    return first[word] < second[word];
}

/* Hands the distinct keys to the writer in rising order. Both arrays have room for `count` keys,
 * and both are spoiled. False when the run has ended. */
bool bfs_disk_write_sorted(disk_writer *writer, bfs_word *keys, bfs_word *scratch, size_t count);

#endif
