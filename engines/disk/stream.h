/* Distinct keys in rising order, a buffer at a time: from a list, or from two other streams. */
#ifndef DISK_STREAM_H
#define DISK_STREAM_H

#include "disk/block.h"
#include "disk/store.h"

typedef struct disk_stream disk_stream;

struct disk_stream {
    const bfs_word *next; /* the keys at hand; a reader moves it */
    const bfs_word *end;

    disk_store *store;
    bfs_word *buffer;
    size_t capacity;
    void (*refill)(disk_stream *stream);

    disk_codec *codec;
    int descriptor;
    disk_list unread;

    disk_stream *left;
    disk_stream *right;
};

/* What each list adds to a merge, at most. */
size_t bfs_disk_stream_bytes(size_t words);

/* These return NULL when the run has ended. All streams on one codec are read by one thread. */

/* The keys of any of the lists, of which there is at least one. */
disk_stream *bfs_disk_read(disk_store *store, disk_codec *codec, const disk_list *lists,
                           size_t count);

/* The keys of `left` that `right` lacks. It takes over both, which may be NULL. */
disk_stream *bfs_disk_subtract(disk_stream *left, disk_stream *right);

/* The number of keys at hand, after fetching more if there were none. It is 0 at the end, and after
 * a failure: so ask bfs_keep_going before trusting what was read. */
size_t bfs_disk_fetch(disk_stream *stream);

void bfs_disk_close_stream(disk_stream *stream);

#endif
