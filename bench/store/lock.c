/* POSIX record locks: the system drops them when their process ends, children do not inherit them,
 * and they hold across the hosts of an NFS mount. */
#include "store/lock.h"

#include "common/files.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>

enum {
    FIRST_SHARD_BYTE = 2
};

const lock_span LOCK_WHOLE = {0, 0};
const lock_span LOCK_MERGE = {0, 1};
const lock_span LOCK_SUBMISSION = {1, 1};

lock_span lock_of_shard(shard part) {
    return (lock_span){(long)(FIRST_SHARD_BYTE + part.count * SHARD_MOST + part.index), 1};
}

FILE *lock_open(const char *folder, bfs_error *error) {
    file_path path;
    if (!file_make_folder(folder, error) || !file_join(&path, folder, ".lock", error)) {
        return NULL;
    }
    FILE *lock = fopen(path.text, "ae");
    if (lock == NULL) {
        file_fail_resumably(path.text, error);
    }
    return lock;
}

static bool set_lock(FILE *lock, short kind, lock_span span) {
    struct flock range = {
        .l_type = kind, .l_whence = SEEK_SET, .l_start = span.first, .l_len = span.length};
    return fcntl(fileno(lock), F_SETLK, &range) == 0;
}

bool lock_take(FILE *lock, lock_span span, const char *folder, bfs_error *error) {
    if (set_lock(lock, F_WRLCK, span)) {
        return true;
    }
    /* Clusters often mount their file systems without locks. Shards share no file, and need none.
     */
    if (errno == ENOLCK || errno == ENOSYS || errno == EOPNOTSUPP) {
        if (span.length == 0) {
            fprintf(stderr, "Warning: '%s' cannot be locked; let no other run use it meanwhile.\n",
                    folder);
        }
        return true;
    }
    return bfs_fail(
        error, BFS_FAULT_INPUT, "cannot lock '%s': %s; wait, or choose another folder with --out",
        folder, errno == EACCES || errno == EAGAIN ? "another run is using it" : strerror(errno));
}

void lock_release_shards(FILE *lock) {
    set_lock(lock, F_UNLCK, (lock_span){FIRST_SHARD_BYTE, 0});
}
