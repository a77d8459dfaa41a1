/* The claims of a bitmap map. Its bitmap is reserved but hardly touched, so even maps of terabytes
 * can have their kernels checked. */
#include "tests/claims.h"
#include "tests/testing.h"

#include "core/run.h"
#include "parts/rank_table.h"
#include "parts/vector.h"

#include <string.h>
#include <sys/mman.h>

typedef struct rig {
    const bfs_space *space;
    const bfs_bitmap_map *map;
    bfs_bitmap_source source;
    uint64_t *bitmap;
    uint8_t *is_active;
    bfs_word *children;
    uint64_t *positions;
    uint64_t *fed;
    uint64_t *blocks; /* three: the image, its closed bits, and what is expected */
} rig;

static void assert_block(const rig *test, bfs_image_function *image_of, uint64_t block,
                         size_t child_count) {
    const size_t words = test->map->block_words;
    uint64_t *image = test->blocks;
    uint64_t *closed = image + words;
    uint64_t *expected = closed + words;
    memset(image, 0xff, words * sizeof *image);
    memset(closed, 0, 2 * words * sizeof *closed);
    image_of(test->space, &test->source, block, image);
    if (test->map->mark_closed != NULL) {
        test->map->mark_closed(test->space, block, closed);
    }
    for (size_t child = 0; child < child_count; child++) {
        if (test->positions[child] / (64 * words) == block) {
            bfs_bit_set(expected, test->positions[child] % (64 * words));
        }
    }
    for (size_t word = 0; word < words; word++) {
        assert_int_equal(image[word] & ~closed[word], expected[word]);
    }
}

static bool is_listed(const uint64_t *blocks, size_t count, uint64_t block) {
    while (count > 0 && blocks[count - 1] != block) {
        count--;
    }
    return count > 0;
}

static void assert_image(const rig *test, const bfs_word *state, uint64_t position) {
    const bfs_bitmap_map *map = test->map;
    const uint64_t block_bits = 64 * map->block_words;
    const size_t child_count =
        bfs_expand_one(test->space, test->space->expand, state, test->children);
    map->locate(test->space, test->children, child_count, test->positions);
    const size_t fed_count =
        map->feeds(test->space, test->source.tables, position / block_bits, test->fed);
    assert_in_range(fed_count, 0, map->max_feeds);
    for (size_t child = 0; child < child_count; child++) {
        assert_true(is_listed(test->fed, fed_count, test->positions[child] / block_bits));
    }
    bfs_bit_set(test->bitmap, position);
    test->is_active[position / block_bits] = 1;
    for (size_t index = 0; index < fed_count; index++) {
        assert_block(test, map->image, test->fed[index], child_count);
        if (map->image_avx2 != NULL && bfs_cpu_has_avx2()) {
            assert_block(test, map->image_avx2, test->fed[index], child_count);
        }
    }
    test->bitmap[position / 64] = 0;
    test->is_active[position / block_bits] = 0;
}

/* The open bits that one state spreads to are its children, all of them. */
static void assert_spread(const rig *test, const bfs_word *state, uint64_t position) {
    const bfs_bitmap_map *map = test->map;
    assert_true(bfs_bit_is_set(map->open_bits, position));
    const bfs_word_of_states alone = {position / 64, UINT64_C(1) << (position % 64)};
    bfs_word_sink sink = {test->bitmap, (uint32_t *)test->fed, 0};
    map->spread(test->space, &alone, 1, &sink);
    assert_in_range(sink.count, 0, map->max_feeds);
    const size_t count = bfs_expand_one(test->space, test->space->expand, state, test->children);
    map->locate(test->space, test->children, count, test->positions);
    for (size_t child = 0; child < count; child++) {
        assert_true(bfs_bit_is_set(sink.bits, test->positions[child]));
    }
    for (size_t child = 0; child < count; child++) {
        sink.bits[test->positions[child] / 64] &= ~(UINT64_C(1) << (test->positions[child] % 64));
    }
    for (size_t index = 0; index < sink.count; index++) {
        assert_int_equal(sink.bits[sink.words[index]] & map->open_bits[sink.words[index]], 0);
        sink.bits[sink.words[index]] = 0;
    }
}

static uint64_t assert_position(const rig *test, const bfs_word *state) {
    const bfs_bitmap_map *map = test->map;
    uint64_t position = 0;
    assert_true(map->holds == NULL || map->holds(test->space, state));
    map->locate(test->space, state, 1, &position);
    assert_true(position / 64 < map->block_count * map->block_words);
    assert_true(bfs_bit_is_set(&map->word_mask, position % 64));
    map->state_at(test->space, position, test->children);
    assert_memory_equal(test->children, state, test->space->state_words * sizeof *state);
    return position;
}

static rig build_rig(bfs_run *run, uint64_t *reserved) {
    const bfs_space *space = run->space;
    const bfs_bitmap_map *map = space->bitmap_map;
    const size_t word = sizeof(uint64_t);
    rig test = {
        .space = space,
        .map = map,
        .children =
            bfs_allocate(run, BFS_MEMORY_OTHER, space->max_degree + 1, space->state_words * word),
        .positions = bfs_allocate(run, BFS_MEMORY_OTHER, space->max_degree, word),
        .fed = bfs_allocate(run, BFS_MEMORY_OTHER, map->max_feeds, word),
        .blocks = bfs_allocate(run, BFS_MEMORY_OTHER, 3 * map->block_words, word),
    };
    test.bitmap = reserved + map->block_words;
    test.is_active = (uint8_t *)(test.bitmap + (map->block_count + 1) * map->block_words);
    test.source = (bfs_bitmap_source){map->image != NULL ? map->prepare(space, run) : NULL,
                                      test.bitmap, test.is_active};
    assert_true(bfs_keep_going(run));
    return test;
}

void assert_bitmap_map_holds(const bfs_space *space, const bfs_query *query, const bfs_word *states,
                             size_t count) {
    const bfs_bitmap_map *map = space->bitmap_map;
    if (map == NULL) {
        return;
    }
    const size_t bytes = (map->block_count + 2) * (map->block_words * sizeof(uint64_t) + 1);
    void *reserved = mmap(NULL, bytes, PROT_READ | PROT_WRITE,
                          MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (reserved == MAP_FAILED) {
        skip();
    }
    bfs_result result;
    bfs_control control;
    bfs_control_open(&control, space, query, NULL, &result);
    const rig test = build_rig(&control.run, reserved);
    for (size_t index = 0; index < count; index++) {
        const bfs_word *state = states + index * space->state_words;
        const uint64_t position = assert_position(&test, state);
        if (map->image != NULL) {
            assert_image(&test, state, position);
        }
        if (map->spread != NULL) {
            assert_spread(&test, state, position);
        }
    }
    bfs_control_close(&control);
    munmap(reserved, bytes);
}
