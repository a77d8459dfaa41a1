/* Copies a checkpoint, edits it, and works out its checksums as engines/checkpoints.md has them. */
#include "tests/fuzz/forgery.h"

#include "common/files.h"
#include "core/checkpoint.h"
#include "disk/block.h"
#include "disk/store.h"
#include "tests/fuzz/fuzz.h"

#include <stdlib.h>
#include <string.h>

#define XXH_INLINE_ALL
#include <xxhash.h>

#define CHECKPOINT FORGERY_FOLDER "/bfsbench.checkpoint"
#define LAYERS FORGERY_FOLDER "/bfsbench-layers"

enum {
    WORD = sizeof(uint64_t),
    RUN_WORDS = BFS_STRUCTURE_COUNT + 1, /* the peak of memory, and the threads */
    DISK_SUMMARY_WORDS = 6
};

static bool append_file(void *context, const char *path, bfs_error *error) {
    (void)error;
    forgery *copy = context;
    FILE *in = fopen(path, "re");
    fuzz_require(in != NULL && copy->file_count < FORGERY_MOST_FILES, path);
    const size_t start = copy->starts[copy->file_count];
    copy->numbers[copy->file_count++] = strtoull(basename(path), NULL, 10);
    copy->starts[copy->file_count] =
        start + fread(copy->bytes + start, 1, FORGERY_CAPACITY - start, in);
    fuzz_require(feof(in) && fclose(in) == 0, "the checkpoint is too large to copy");
    return true;
}

void forgery_read(forgery *copy, size_t state_words) {
    bfs_error error;
    copy->state_words = state_words;
    append_file(copy, CHECKPOINT, &error);
    fuzz_require(file_visit(LAYERS, "*.states", append_file, copy, &error), error.message);
}

static uint64_t word_at(const forgery *copy, size_t place) {
    uint64_t word = 0;
    memcpy(&word, copy->bytes + place, sizeof word);
    return word;
}

/* Returns the sum of the checksums of the list's blocks, as far as they lie in the file. */
static uint64_t seal_blocks(forgery *copy, size_t file, disk_list list) {
    const size_t length = copy->starts[file + 1] - copy->starts[file];
    uint64_t sum = 0;
    disk_block_header header;
    for (uint64_t keys = 0; keys < list.count && list.offset <= length - sizeof header;) {
        char *block = copy->bytes + copy->starts[file] + list.offset;
        memcpy(&header, block, sizeof header);
        if (header.bytes < sizeof header || header.bytes > length - list.offset) {
            break;
        }
        header.checksum = XXH3_64bits(block + WORD, header.bytes - WORD);
        memcpy(block, &header, sizeof header);
        sum += header.checksum;
        keys += header.count;
        list.offset += header.bytes;
    }
    return sum;
}

/* Seals the lists whose number stands at `place` in the original. Returns the place after them. */
static size_t seal_lists(forgery *copy, const forgery *original, size_t place) {
    disk_list *lists = (void *)(copy->bytes + place + WORD);
    const uint64_t count = word_at(original, place);
    for (disk_list *list = lists; list < lists + count; list++) {
        for (size_t file = 1; file < copy->file_count; file++) {
            if (copy->numbers[file] == list->file) {
                list->checksum = seal_blocks(copy, file, *list);
            }
        }
    }
    return place + WORD + count * sizeof *lists;
}

static void seal(forgery *copy, const forgery *original) {
    if (copy->file_count > 1) {
        const size_t milestones = sizeof(bfs_identity) + (size_t)RUN_WORDS * WORD;
        const size_t layers = milestones + WORD +
                              word_at(original, milestones) * sizeof(bfs_milestone) +
                              (DISK_SUMMARY_WORDS + copy->state_words) * WORD;
        seal_lists(copy, original, seal_lists(copy, original, layers));
    }
    const uint64_t hash = XXH3_64bits(copy->bytes, copy->starts[1] - WORD);
    memcpy(copy->bytes + copy->starts[1] - WORD, &hash, sizeof hash);
}

void forgery_write(const forgery *original, bfs_span edits) {
    forgery copy = *original;
    for (; edits.length >= 3; edits = bfs_span_after(edits, 3)) {
        const unsigned char *edit = (const unsigned char *)edits.start;
        const size_t place = sizeof(bfs_identity) + edit[0] + ((size_t)edit[1] << 8);
        copy.bytes[place % copy.starts[copy.file_count]] = edits.start[2];
    }
    seal(&copy, original);
    bfs_error error;
    fuzz_require(file_make_folder(copy.file_count > 1 ? LAYERS : FORGERY_FOLDER, &error),
                 error.message);
    for (size_t file = 0; file < copy.file_count; file++) {
        file_path path = {CHECKPOINT};
        if (file > 0) {
            file_join(&path, LAYERS, bfs_disk_file_name(copy.numbers[file]).text, &error);
        }
        fuzz_write_file(path.text, (bfs_span){copy.bytes + copy.starts[file],
                                              copy.starts[file + 1] - copy.starts[file]});
    }
}
