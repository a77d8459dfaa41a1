/* Where a `disk` search works, and what it keeps in a checkpoint: the names of its lists.
 *
 * The lists reach the disk before the file that names them, and those of the file before stay until
 * it has been replaced. So a checkpoint is whole whenever the search is killed.
 */
#include "disk/disk.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

enum {
    MOST_FILES = 1 << 24
};

/* It is stored as it lies in memory. */
typedef struct summary {
    uint64_t folder_number;
    uint64_t keys_are_ranks;
    uint64_t has_goal;
    uint64_t layer_bytes;
    uint64_t peak_bytes;
    uint64_t written_bytes;
} summary;

static const char *parent_folder(const bfs_run *run) {
    const char *candidates[] = {bfs_run_setting(run, "dir"), bfs_checkpoint_folder(run),
                                secure_getenv("TMPDIR")};
    for (size_t index = 0; index < sizeof candidates / sizeof *candidates; index++) {
        if (candidates[index] != NULL && candidates[index][0] != '\0') {
            return candidates[index];
        }
    }
    return "/tmp";
}

typedef struct saved_folder {
    const char *parent;
    char name[sizeof "bfsbench-0123456789abcdef"];
} saved_folder;

static saved_folder folder_of(const disk_search *disk) {
    saved_folder folder = {bfs_checkpoint_folder(disk->run), "bfsbench-layers"};
    if (disk->folder_number != 0) {
        folder.parent = parent_folder(disk->run);
        (void)snprintf(folder.name, sizeof folder.name, "bfsbench-%016" PRIx64,
                       disk->folder_number);
    }
    return folder;
}

bool bfs_disk_begin(disk_search *disk) {
    bfs_run *run = disk->run;
    if (!bfs_is_saving(run)) {
        return bfs_disk_open_folder(&disk->store, parent_folder(run), NULL);
    }
    if (bfs_run_setting(run, "dir") != NULL) { /* many searches may share that folder */
        struct timespec now = {0};
        clock_gettime(CLOCK_REALTIME, &now);
        disk->folder_number =
            ((uint64_t)now.tv_sec << 32 | (uint64_t)now.tv_nsec) ^ (uint64_t)getpid() << 40;
    }
    const saved_folder folder = folder_of(disk);
    if (!bfs_disk_open_folder(&disk->store, folder.parent, folder.name)) {
        return false;
    }
    bfs_disk_sweep(&disk->store);
    return true;
}

static bool write_lists(bfs_archive *archive, const disk_lists *lists) {
    return bfs_archive_write_number(archive, lists->count) &&
           bfs_archive_write(archive, lists->items, lists->count * sizeof *lists->items);
}

static bool write_search(void *context, bfs_archive *archive) {
    disk_search *disk = context;
    const summary numbers = {disk->folder_number,    disk->keys_are_ranks,
                             disk->has_goal,         disk->layer_bytes,
                             disk->store.peak_bytes, disk->store.written_bytes};
    bfs_disk_pin(&disk->store, &disk->layers);
    bfs_disk_pin(&disk->store, &disk->closed);
    return (disk->layers.count == 0 || bfs_disk_sync(&disk->store)) &&
           bfs_archive_write(archive, &numbers, sizeof numbers) &&
           bfs_archive_write(archive, disk->goal,
                             disk->run->space->state_words * sizeof(bfs_word)) &&
           write_lists(archive, &disk->layers) && write_lists(archive, &disk->closed);
}

void bfs_disk_save(disk_search *disk) {
    if (bfs_save(disk->run, write_search, disk)) {
        bfs_disk_unpin_unused(&disk->store);
    }
}

/* A list is pinned as soon as it is known, so that refusing the checkpoint deletes nothing. */
static bool read_lists(disk_search *disk, bfs_archive *archive, disk_lists *lists) {
    uint64_t count = 0;
    bool goes_on = bfs_archive_read_number(archive, UINT64_MAX, &count);
    while (goes_on && lists->count < count) {
        disk_list list = {0};
        goes_on = bfs_archive_read(archive, &list, sizeof list) && list.file < MOST_FILES &&
                  list.offset <= INT64_MAX / 2 && list.bytes <= INT64_MAX / 2 &&
                  bfs_disk_enter(&disk->store, &list);
        if (goes_on) {
            bfs_disk_pin(&disk->store, &(disk_lists){.items = &list, .count = 1});
            goes_on = bfs_disk_push(&disk->store, lists, list);
        }
    }
    return goes_on;
}

/* Damage is better found now, while the checkpoint is as it was, than days later. */
static bool check_list(disk_search *disk, const disk_list *list) {
    const bfs_space *space = disk->run->space;
    const bool is_bounded = disk->keys_are_ranks || space->state_is_rank;
    disk_stream *stream = bfs_disk_read(&disk->store, &disk->decoder, list, 1);
    bool is_sound = stream != NULL;
    for (; is_sound && bfs_disk_fetch(stream) > 0; stream->next = stream->end) {
        for (const bfs_word *key = stream->next; is_bounded && key < stream->end; key++) {
            is_sound = is_sound && *key < space->rank_count;
        }
    }
    bfs_disk_close_stream(stream);
    return is_sound && bfs_keep_going(disk->run);
}

/* The frontier is among both kinds of lists. */
static bool check_lists(disk_search *disk) {
    const disk_lists *layers = &disk->layers;
    bool is_sound = true;
    for (size_t index = 0; is_sound && index < layers->count; index++) {
        is_sound = check_list(disk, &layers->items[index]);
    }
    for (size_t index = 0; is_sound && index < disk->closed.count; index++) {
        const disk_list *list = &disk->closed.items[index];
        is_sound = (layers->count > 0 &&
                    memcmp(list, &layers->items[layers->count - 1], sizeof *list) == 0) ||
                   check_list(disk, list);
    }
    return is_sound;
}

/* A finished search has no lists, and its folder is gone unless it was killed at the very end. */
static bool reopen_folder(disk_search *disk) {
    const saved_folder folder = folder_of(disk);
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/%s", folder.parent, folder.name);
    if (access(path, F_OK) == 0) {
        return bfs_disk_open_folder(&disk->store, folder.parent, folder.name);
    }
    return disk->layers.count + disk->closed.count == 0 ||
           bfs_stop(disk->run, BFS_UNSUPPORTED,
                    "the layers of the checkpoint in %s are not in %s; %s",
                    bfs_checkpoint_folder(disk->run), path,
                    disk->folder_number != 0 ? "give --engine the disk:dir= with which it was saved"
                                             : "to start afresh, name another --checkpoint folder");
}

static bool has_its_layers(const disk_search *disk, uint64_t depth, uint64_t size) {
    const disk_lists *layers = &disk->layers;
    const bool keeps_all = bfs_query_needs_path(disk->run->query);
    if (size == 0 || (disk->has_goal && !keeps_all)) {
        return true;
    }
    return layers->count == (keeps_all ? depth + 1 : 1) &&
           layers->items[layers->count - 1].count == size && disk->closed.count > 0 &&
           (!disk->run->space->undirected || disk->closed.count <= 2);
}

static bool read_search(void *context, bfs_archive *archive, uint64_t depth, uint64_t size) {
    disk_search *disk = context;
    bfs_run *run = disk->run;
    summary numbers = {0};
    if (!bfs_archive_read(archive, &numbers, sizeof numbers) ||
        !bfs_archive_read(archive, disk->goal, run->space->state_words * sizeof(bfs_word))) {
        return false;
    }
    if (numbers.keys_are_ranks != disk->keys_are_ranks) {
        return bfs_stop(run, BFS_UNSUPPORTED,
                        "the checkpoint in %s was saved by --engine disk:keys=%s",
                        bfs_checkpoint_folder(run), numbers.keys_are_ranks ? "auto" : "states");
    }
    disk->folder_number = numbers.folder_number;
    disk->has_goal = numbers.has_goal && size > 0 && run->query->mode == BFS_SOLVE;
    disk->layer_bytes = numbers.layer_bytes;
    const bool is_read =
        read_lists(disk, archive, &disk->layers) && read_lists(disk, archive, &disk->closed) &&
        has_its_layers(disk, depth, size) && reopen_folder(disk) && check_lists(disk);
    disk->store.peak_bytes = numbers.peak_bytes;
    disk->store.written_bytes = numbers.written_bytes;
    return is_read;
}

bool bfs_disk_resume(disk_search *disk) {
    disk->store.on_failure = BFS_UNSUPPORTED;
    const bool is_restored = bfs_resume(disk->run, read_search, disk);
    disk->store.on_failure = BFS_ERROR;
    if (is_restored) {
        bfs_disk_sweep(&disk->store);
    }
    return is_restored;
}
