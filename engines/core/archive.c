/* Buffered, hashed reading and writing of a checkpoint's file. Numbers are little-endian. */
#include "core/archive.h"

#include "parts/files.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

enum {
    BUFFER_BYTES = 32 << 10
};

struct bfs_archive {
    XXH3_state_t hash;
    int file;
    int failure;
    uint64_t offset; /* of the first byte that has not passed through the buffer */
    uint64_t end;    /* when reading: where the hash lies */
    size_t filled;
    size_t taken;
    char buffer[BUFFER_BYTES];
};

static void open_archive(bfs_archive *archive, int file) {
    memset(archive, 0, sizeof *archive);
    archive->file = file;
    XXH3_64bits_reset(&archive->hash);
}

static void flush(bfs_archive *archive) {
    if (archive->failure == 0 &&
        !bfs_write_at(archive->file, archive->buffer, archive->filled, archive->offset)) {
        archive->failure = errno;
    }
    XXH3_64bits_update(&archive->hash, archive->buffer, archive->filled);
    archive->offset += archive->filled;
    archive->filled = 0;
}

bool bfs_archive_write(bfs_archive *archive, const void *data, size_t bytes) {
    for (size_t done = 0; archive->failure == 0 && done < bytes;) {
        const size_t room = BUFFER_BYTES - archive->filled;
        const size_t part = bytes - done < room ? bytes - done : room;
        memcpy(archive->buffer + archive->filled, (const char *)data + done, part);
        archive->filled += part;
        done += part;
        if (part == room) {
            flush(archive);
        }
    }
    return archive->failure == 0;
}

bool bfs_archive_write_number(bfs_archive *archive, uint64_t number) {
    return bfs_archive_write(archive, &number, sizeof number);
}

static int write_whole(int file, bfs_saver *save, void *context) {
    bfs_archive archive;
    open_archive(&archive, file);
    if (!save(context, &archive) && archive.failure == 0) {
        return ECANCELED;
    }
    flush(&archive);
    bfs_archive_write_number(&archive, XXH3_64bits_digest(&archive.hash));
    flush(&archive);
    return archive.failure == 0 && !bfs_sync(file) ? errno : archive.failure;
}

int bfs_archive_replace(int folder, const char *name, bfs_saver *save, void *context) {
    char draft[NAME_MAX];
    (void)snprintf(draft, sizeof draft, "%s.draft", name);
    int file = bfs_create_file(folder, draft);
    if (file < 0) {
        return errno;
    }
    int failure = write_whole(file, save, context);
    bfs_close(&file);
    if (failure == 0 && (renameat(folder, draft, folder, name) != 0 || !bfs_sync(folder))) {
        failure = errno;
    }
    if (failure != 0) {
        unlinkat(folder, draft, 0);
    }
    return failure;
}

static void open_for_reading(bfs_archive *archive, int file, uint64_t offset) {
    open_archive(archive, file);
    struct stat status;
    if (fstat(file, &status) != 0) {
        archive->failure = errno;
    } else if ((uint64_t)status.st_size < offset + sizeof(uint64_t)) {
        archive->failure = EBADMSG;
    } else {
        archive->offset = offset;
        archive->end = (uint64_t)status.st_size - sizeof(uint64_t);
    }
}

static void refill(bfs_archive *archive) {
    const uint64_t left = archive->end - archive->offset;
    archive->filled = left < BUFFER_BYTES ? left : BUFFER_BYTES;
    archive->taken = 0;
    if (left == 0) {
        archive->failure = EBADMSG;
    } else if (!bfs_read_at(archive->file, archive->buffer, archive->filled, archive->offset)) {
        archive->failure = errno;
    }
    archive->offset += archive->filled;
}

bool bfs_archive_read(bfs_archive *archive, void *data, size_t bytes) {
    for (size_t done = 0; archive->failure == 0 && done < bytes;) {
        const size_t ready = archive->filled - archive->taken;
        const size_t part = bytes - done < ready ? bytes - done : ready;
        memcpy((char *)data + done, archive->buffer + archive->taken, part);
        archive->taken += part;
        done += part;
        if (done < bytes) {
            refill(archive);
        }
    }
    return archive->failure == 0;
}

bool bfs_archive_read_number(bfs_archive *archive, uint64_t most, uint64_t *number) {
    *number = 0;
    if (bfs_archive_read(archive, number, sizeof *number) && *number > most) {
        archive->failure = EBADMSG;
    }
    return archive->failure == 0;
}

int bfs_archive_verify(int file) {
    bfs_archive archive;
    open_for_reading(&archive, file, 0);
    while (archive.failure == 0 && archive.offset < archive.end) {
        refill(&archive);
        XXH3_64bits_update(&archive.hash, archive.buffer, archive.filled);
    }
    uint64_t stored = 0;
    if (archive.failure != 0) {
        return archive.failure;
    }
    if (!bfs_read_at(file, &stored, sizeof stored, archive.end)) {
        return errno;
    }
    return stored == XXH3_64bits_digest(&archive.hash) ? 0 : EBADMSG;
}

int bfs_archive_load(int file, uint64_t offset, bfs_saver *load, void *context) {
    bfs_archive archive;
    open_for_reading(&archive, file, offset);
    if (!load(context, &archive) && archive.failure == 0) {
        return EBADMSG;
    }
    return archive.failure;
}
