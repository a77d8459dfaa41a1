/* Reading lists, and merging them through a tree of two-way merges. Their loops have no branch on
 * the keys, whose order no predictor could guess. */
#include "disk/stream.h"

#include "disk/keys.h"
#include "parts/files.h"
#include "parts/state.h"

#include <errno.h>
#include <string.h>

enum {
    MERGED_KEYS = 512
};

size_t bfs_disk_stream_bytes(size_t words) {
    return 2 * sizeof(disk_stream) +
           (bfs_disk_block_keys(words) + MERGED_KEYS) * words * sizeof(bfs_word);
}

static size_t keys_at_hand(const disk_stream *stream, size_t words) {
    return (size_t)(stream->end - stream->next) / words;
}

size_t bfs_disk_fetch(disk_stream *stream) {
    if (stream->next == stream->end) {
        stream->next = stream->buffer;
        stream->end = stream->buffer;
        stream->refill(stream);
    }
    return keys_at_hand(stream, stream->store->key_words);
}

/* Returns 0 or an errno. */
static int read_block(disk_stream *stream) {
    const disk_list *unread = &stream->unread;
    disk_block_header *block = stream->codec->block;
    if (!bfs_read_at(stream->descriptor, block, sizeof *block, unread->offset)) {
        return errno;
    }
    if (block->bytes < sizeof *block || block->bytes > unread->bytes ||
        block->bytes > bfs_disk_block_bytes(stream->store->key_words) || block->count == 0 ||
        block->count > stream->capacity || block->count > unread->count) {
        return EBADMSG;
    }
    if (!bfs_read_at(stream->descriptor, block + 1, block->bytes - sizeof *block,
                     unread->offset + sizeof *block)) {
        return errno;
    }
    const bool is_of_this_list =
        block->count < unread->count || block->checksum == unread->checksum;
    return is_of_this_list && bfs_disk_unpack(stream->codec, stream->buffer) ? 0 : EBADMSG;
}

static void refill_from_list(disk_stream *stream) {
    disk_list *unread = &stream->unread;
    if (unread->count == 0 || !bfs_keep_going(stream->store->run)) {
        return;
    }
    const int failure = read_block(stream);
    if (failure != 0) {
        if (bfs_keep_going(stream->store->run)) {
            bfs_disk_fail(stream->store, "read", unread->file, failure);
        }
        return;
    }
    const disk_block_header *block = stream->codec->block;
    unread->offset += block->bytes;
    unread->bytes -= block->bytes;
    unread->checksum -= block->checksum;
    unread->count -= block->count;
    stream->end += block->count * stream->store->key_words;
}

/* Merges until the buffer is full or one side has no more keys at hand. */
BFS_INLINE bfs_word *merge(disk_stream *stream, bfs_word *out, size_t words, bool subtracts) {
    const bfs_word *left = stream->left->next;
    const bfs_word *right = stream->right->next;
    const bfs_word *const left_end = stream->left->end;
    const bfs_word *const right_end = stream->right->end;
    const bfs_word *const out_end = stream->buffer + stream->capacity * words;
    while (left < left_end && right < right_end && out < out_end) {
        const bool left_is_less = bfs_key_is_less(left, right, words);
        const bool right_is_less = bfs_key_is_less(right, left, words);
        bfs_state_copy(out, subtracts || left_is_less ? left : right, words);
        out += (!subtracts || left_is_less) * words;
        left += !right_is_less * words;
        right += !left_is_less * words;
    }
    stream->left->next = left;
    stream->right->next = right;
    return out;
}

BFS_INLINE void refill_by_merging(disk_stream *stream, size_t words, bool subtracts) {
    bfs_word *out = stream->buffer;
    for (size_t room = stream->capacity; room > 0;) {
        const size_t left_count = bfs_disk_fetch(stream->left);
        const size_t right_count = subtracts && left_count == 0 ? 0 : bfs_disk_fetch(stream->right);
        if (left_count > 0 && right_count > 0) {
            out = merge(stream, out, words, subtracts);
        } else if (left_count + right_count > 0) {
            disk_stream *rest = left_count > 0 ? stream->left : stream->right;
            const size_t count = left_count + right_count < room ? left_count + right_count : room;
            out = mempcpy(out, rest->next, count * words * sizeof *out);
            rest->next += count * words;
        } else {
            break;
        }
        room = stream->capacity - (size_t)(out - stream->buffer) / words;
    }
    stream->end = out;
}

static void refill_union(disk_stream *stream) {
    if (stream->store->key_words == 1) {
        refill_by_merging(stream, 1, false);
    } else {
        refill_by_merging(stream, stream->store->key_words, false);
    }
}

static void refill_difference(disk_stream *stream) {
    if (stream->store->key_words == 1) {
        refill_by_merging(stream, 1, true);
    } else {
        refill_by_merging(stream, stream->store->key_words, true);
    }
}

static disk_stream *create(disk_store *store, size_t capacity) {
    disk_stream *stream =
        bfs_allocate(store->run, BFS_MEMORY_VISITED,
                     sizeof *stream + capacity * store->key_words * sizeof(bfs_word), 1);
    if (stream != NULL) {
        *stream = (disk_stream){
            .store = store, .buffer = (void *)(stream + 1), .capacity = capacity, .descriptor = -1};
    }
    return stream;
}

static disk_stream *join(disk_stream *left, disk_stream *right, void (*refill)(disk_stream *)) {
    disk_stream *stream = left != NULL && right != NULL ? create(left->store, MERGED_KEYS) : NULL;
    if (stream == NULL) {
        bfs_disk_close_stream(left);
        bfs_disk_close_stream(right);
        return NULL;
    }
    stream->left = left;
    stream->right = right;
    stream->refill = refill;
    return stream;
}

static disk_stream *read_list(disk_store *store, disk_codec *codec, const disk_list *list) {
    const size_t block_keys = bfs_disk_block_keys(store->key_words);
    disk_stream *stream = create(store, list->count < block_keys ? list->count : block_keys);
    if (stream == NULL) {
        return NULL;
    }
    stream->refill = refill_from_list;
    stream->codec = codec;
    stream->unread = *list;
    stream->descriptor = bfs_disk_open_file(store, list->file);
    if (stream->descriptor < 0) {
        bfs_disk_close_stream(stream);
        return NULL;
    }
    return stream;
}

/* The halves are equal in keys rather than in lists, so a long list passes through few merges. */
static size_t middle_of(const disk_list *lists, size_t count) {
    uint64_t total = 0;
    for (size_t index = 0; index < count; index++) {
        total += lists[index].count;
    }
    size_t middle = 1;
    for (uint64_t before = lists[0].count; middle + 1 < count; middle++) {
        before += lists[middle].count;
        if (before > total / 2) {
            break;
        }
    }
    return middle;
}

/* NOLINTNEXTLINE(misc-no-recursion): a tree is no deeper than it has lists, which are few */
disk_stream *bfs_disk_read(disk_store *store, disk_codec *codec, const disk_list *lists,
                           size_t count) {
    if (count == 1) {
        return read_list(store, codec, lists);
    }
    const size_t middle = middle_of(lists, count);
    disk_stream *left = bfs_disk_read(store, codec, lists, middle);
    disk_stream *right =
        left != NULL ? bfs_disk_read(store, codec, lists + middle, count - middle) : NULL;
    return join(left, right, refill_union);
}

disk_stream *bfs_disk_subtract(disk_stream *left, disk_stream *right) {
    return join(left, right, refill_difference);
}

/* NOLINTNEXTLINE(misc-no-recursion): as above */
void bfs_disk_close_stream(disk_stream *stream) {
    if (stream != NULL) {
        bfs_disk_close_stream(stream->left);
        bfs_disk_close_stream(stream->right);
        bfs_close(&stream->descriptor);
        bfs_free(stream->store->run, stream);
    }
}
