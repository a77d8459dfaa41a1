/* Moves a folder's results, file by file, into a new folder beside it. */
#include "store/aside.h"

#include "store/gather.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

/* The records and their provenance go last: while they are there, a move that was cut short is
 * simply done again. */
static const char *const RESULT_FILES[] = {
    "report.html", "runs.csv", "micro.json", EXPERIMENT_NAME, RECORDS_NAME, PROVENANCE_NAME, NULL};

/* A report lists what it wrote in each of its folders. */
static const char *const REPORT_FOLDERS[] = {"figures", "tables", NULL};
static const char REPORT_LIST[] = ".written";

bool aside_is_same_file(const char *first, const char *second) {
    struct stat one;
    struct stat other;
    return stat(first, &one) == 0 && stat(second, &other) == 0 && one.st_dev == other.st_dev &&
           one.st_ino == other.st_ino;
}

const char *aside_find_result(const char *folder, const char *experiment) {
    for (const char *const *name = RESULT_FILES; *name != NULL; name++) {
        file_path path;
        bfs_error ignored;
        if (file_join(&path, folder, *name, &ignored) && access(path.text, F_OK) == 0 &&
            !aside_is_same_file(path.text, experiment)) {
            return *name;
        }
    }
    return NULL;
}

static bool fail_to_move(const char *path, bfs_error *error) {
    return bfs_fail(error, BFS_FAULT_OTHER,
                    "cannot set '%s' aside: %s; choose another folder with --out", path,
                    strerror(errno));
}

/* Not so for a mount point, nor inside a folder that is not ours to write. */
static bool can_have_sibling(const char *folder) {
    file_path parent;
    bfs_error ignored;
    struct stat inner;
    struct stat outer;
    return file_join(&parent, folder, "..", &ignored) && access(parent.text, W_OK) == 0 &&
           stat(folder, &inner) == 0 && stat(parent.text, &outer) == 0 &&
           inner.st_dev == outer.st_dev && inner.st_ino != outer.st_ino;
}

static bool make_destination(const char *folder, file_path *destination, bfs_error *error) {
    file_path real;
    if (realpath(folder, real.text) == NULL) {
        return fail_to_move(folder, error);
    }
    const char joint = can_have_sibling(real.text) ? '.' : '/';
    errno = EEXIST;
    for (unsigned number = 1; errno == EEXIST; number++) {
        const int length = snprintf(destination->text, sizeof destination->text, "%s%cold-%u",
                                    real.text, joint, number);
        if (length < 0 || (size_t)length >= sizeof destination->text) {
            errno = ENAMETOOLONG;
        } else if (mkdir(destination->text, 0777) == 0) {
            return true;
        }
    }
    return fail_to_move(folder, error);
}

typedef struct removal {
    const char *from;
    const char *to;
    const char *experiment;
} removal;

static bool move_file(const removal *move, const char *name, bfs_error *error) {
    file_path source;
    file_path target;
    if (!file_join(&source, move->from, name, error) ||
        !file_join(&target, move->to, name, error)) {
        return false;
    }
    return aside_is_same_file(source.text, move->experiment) ||
           rename(source.text, target.text) == 0 || errno == ENOENT ||
           fail_to_move(source.text, error);
}

static bool move_listed(const removal *move, FILE *list, bfs_error *error) {
    char name[NAME_MAX + 2];
    while (fgets(name, sizeof name, list) != NULL) {
        name[strcspn(name, "\n")] = '\0';
        const bool is_plain = name[0] != '\0' && name[0] != '.' && strchr(name, '/') == NULL;
        if (is_plain && !move_file(move, name, error)) {
            return false;
        }
    }
    return move_file(move, REPORT_LIST, error);
}

static bool move_report_folder(const removal *move, const char *name, bfs_error *error) {
    file_path source;
    file_path target;
    file_path list_path;
    if (!file_join(&source, move->from, name, error) ||
        !file_join(&target, move->to, name, error) ||
        !file_join(&list_path, source.text, REPORT_LIST, error)) {
        return false;
    }
    FILE *list = fopen(list_path.text, "r");
    if (list == NULL) {
        return true;
    }
    const removal inner = {.from = source.text, .to = target.text, .experiment = move->experiment};
    const bool moved = file_make_folder(target.text, error) && move_listed(&inner, list, error);
    (void)fclose(list);
    rmdir(source.text); /* which fails, rightly, if the user keeps files there */
    return moved;
}

static bool move_shard_file(void *context, const char *path, bfs_error *error) {
    const removal *move = context;
    return file_make_folder(move->to, error) && move_file(move, strrchr(path, '/') + 1, error);
}

static bool move_shards(const removal *move, bfs_error *error) {
    file_path source;
    file_path target;
    removal inner = {.from = source.text, .to = target.text, .experiment = move->experiment};
    if (!file_join(&source, move->from, SHARDS_NAME, error) ||
        !file_join(&target, move->to, SHARDS_NAME, error) ||
        !file_visit(source.text, "replaced.*.jsonl", move_shard_file, &inner, error) ||
        !file_visit(source.text, SHARD_FILE_PATTERN, move_shard_file, &inner, error)) {
        return false;
    }
    rmdir(source.text);
    return true;
}

bool aside_move(const char *folder, const char *experiment, file_path *destination,
                bfs_error *error) {
    bool moved = make_destination(folder, destination, error);
    const removal move = {.from = folder, .to = destination->text, .experiment = experiment};
    for (const char *const *name = REPORT_FOLDERS; moved && *name != NULL; name++) {
        moved = move_report_folder(&move, *name, error);
    }
    moved = moved && move_shards(&move, error);
    for (const char *const *name = RESULT_FILES; moved && *name != NULL; name++) {
        moved = move_file(&move, *name, error);
    }
    return moved;
}
