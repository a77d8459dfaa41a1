/* The system calls behind `disk` and checkpoints. */
#include "parts/files.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum {
    LOCK_TRIES = 50, /* a killed search keeps its lock until its memory has been freed */
    LOCK_PAUSE_NANOSECONDS = 20000000
};

bool bfs_write_at(int file, const void *data, size_t bytes, uint64_t offset) {
    for (size_t done = 0; done < bytes;) {
        const ssize_t written =
            pwrite(file, (const char *)data + done, bytes - done, (off_t)(offset + done));
        if (written == 0) {
            errno = ENOSPC;
        }
        if (written <= 0 && errno != EINTR) {
            return false;
        }
        done += written > 0 ? (size_t)written : 0;
    }
    return true;
}

bool bfs_read_at(int file, void *data, size_t bytes, uint64_t offset) {
    for (size_t done = 0; done < bytes;) {
        const ssize_t taken =
            pread(file, (char *)data + done, bytes - done, (off_t)(offset + done));
        if (taken == 0) {
            errno = ENODATA;
        }
        if (taken <= 0 && errno != EINTR) {
            return false;
        }
        done += taken > 0 ? (size_t)taken : 0;
    }
    return true;
}

int bfs_create_file(int folder, const char *name) {
    const int flags = O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC;
    const int file = openat(folder, name, flags, DEFFILEMODE);
    if (file >= 0 || errno != EEXIST || unlinkat(folder, name, 0) != 0) {
        return file;
    }
    return openat(folder, name, flags, DEFFILEMODE);
}

/* Some file systems cannot sync a folder, and say EINVAL. */
bool bfs_sync(int file) {
    return fsync(file) == 0 || errno == EINVAL;
}

int bfs_open_folder(const char *path) {
    const int flags = O_RDONLY | O_DIRECTORY | O_CLOEXEC;
    const int folder = open(path, flags);
    if (folder >= 0 || errno != ENOENT) {
        return folder;
    }
    char prefix[PATH_MAX];
    for (size_t end = 1; end <= strnlen(path, sizeof prefix - 1); end++) {
        if (path[end] == '/' || path[end] == '\0') {
            (void)snprintf(prefix, sizeof prefix, "%.*s", (int)end, path);
            if (mkdir(prefix, ACCESSPERMS) != 0 && errno != EEXIST) {
                return -1;
            }
        }
    }
    return open(path, flags);
}

/* A file system without locks, as on some clusters, does not stop the search. */
bool bfs_lock(int file) {
    for (int tries = 1; flock(file, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK; tries++) {
        if (tries == LOCK_TRIES) {
            return false;
        }
        nanosleep(&(struct timespec){.tv_nsec = LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    return true;
}

void bfs_close(int *file) {
    const int cause = errno;
    if (*file >= 0) {
        close(*file);
    }
    *file = -1;
    errno = cause;
}

bfs_cause bfs_describe_failure(int number) {
    bfs_cause cause;
    char buffer[sizeof cause.text];
    const char *text = strerror_r(number, buffer, sizeof buffer);
    if (number == EWOULDBLOCK) {
        text = "another search is using it";
    } else if (number == ENODATA) {
        text = "it is cut short";
    } else if (number == EBADMSG) {
        text = "it is damaged";
    }
    (void)snprintf(cause.text, sizeof cause.text, "%s", text);
    return cause;
}
