/* Opens, completes and names temporary files. */
#include "peers/scratch.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

static bool fail(bfs_error *error) {
    return bfs_fail(error, BFS_FAULT_OTHER, "cannot write in /tmp: %s", strerror(errno));
}

FILE *peer_open_scratch(bfs_error *error) {
    FILE *file = tmpfile();
    if (file == NULL) {
        fail(error);
    }
    return file;
}

bool peer_finish_scratch(FILE *file, bfs_error *error) {
    return (fflush(file) == 0 && !ferror(file) && fsync(fileno(file)) == 0) || fail(error);
}

peer_file_name peer_name_of(FILE *file) {
    peer_file_name name;
    (void)snprintf(name.text, sizeof name.text, "/proc/self/fd/%d", fileno(file));
    return name;
}
