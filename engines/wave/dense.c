/* A wide layer of `wave`: the image of the frontier, block by block, merged into what was seen. */
#include "wave/wave.h"

#include "parts/rank_table.h"
#include "parts/vector.h"

#include <string.h>

enum block_progress {
    UNTOUCHED,
    OPEN, /* its walls and dead ends are marked as seen */
    FULL
};

static void add_block(wave_blocks *blocks, uint64_t block) {
    if (!blocks->is_member[block]) {
        blocks->is_member[block] = 1;
        blocks->list[blocks->count++] = block;
    }
}

static void allocate_blocks(wave_search *wave, wave_blocks *blocks) {
    const uint64_t count = wave->map->block_count;
    blocks->list = bfs_allocate(wave->run, BFS_MEMORY_QUEUE, count, sizeof *blocks->list);
    blocks->is_member = bfs_allocate(wave->run, BFS_MEMORY_QUEUE, count, 1);
}

static bool allocate(wave_search *wave) {
    bfs_run *run = wave->run;
    const bfs_bitmap_map *map = wave->map;
    wave_dense *dense = &wave->dense;
    if (wave->works_in_place) {
        dense->image = bfs_allocate(run, BFS_MEMORY_OTHER, map->block_words, sizeof(uint64_t));
    } else {
        dense->frontier = bfs_wave_allocate_bitmap(wave, BFS_MEMORY_QUEUE);
        dense->next = bfs_wave_allocate_bitmap(wave, BFS_MEMORY_QUEUE);
    }
    allocate_blocks(wave, &dense->active);
    allocate_blocks(wave, &dense->reached);
    dense->candidates =
        bfs_allocate(run, BFS_MEMORY_OTHER, map->block_count / 64 + 1, sizeof(uint64_t));
    dense->progress = bfs_allocate(run, BFS_MEMORY_OTHER, map->block_count, 1);
    dense->fed = bfs_allocate(run, BFS_MEMORY_OTHER, map->max_feeds, sizeof(uint64_t));
    dense->tables = map->prepare(run->space, run);
    return bfs_keep_going(run);
}

static void move_queue_to_bitmaps(wave_search *wave) {
    const uint64_t block_bits = 64 * wave->map->block_words;
    while (wave->queue.count > 0) {
        const size_t room = wave->children.capacity;
        const bfs_state_span front = bfs_ring_queue_span(
            &wave->queue, 0, wave->queue.count < room ? wave->queue.count : room);
        wave->map->locate(wave->run->space, front.states, front.count, wave->positions);
        for (size_t index = 0; index < front.count; index++) {
            add_block(&wave->dense.active, wave->positions[index] / block_bits);
            if (!wave->works_in_place) {
                bfs_bit_set(wave->dense.frontier, wave->positions[index]);
            }
        }
        bfs_ring_queue_drop(&wave->queue, front.count);
    }
    bfs_ring_queue_clear(&wave->queue);
    wave->is_dense = true;
}

static bool mark_candidates(wave_search *wave) {
    const wave_dense *dense = &wave->dense;
    for (uint64_t index = 0; index < dense->active.count; index++) {
        const size_t count = wave->map->feeds(wave->run->space, dense->tables,
                                              dense->active.list[index], dense->fed);
        for (size_t fed = 0; fed < count; fed++) {
            bfs_bit_set(dense->candidates, dense->fed[fed]);
        }
        if (!bfs_keep_going(wave->run)) {
            return false;
        }
    }
    return true;
}

/* Turns a block's new bits back into states, for the query's visitor and for the queue. */
static bool list_states(wave_search *wave, uint64_t block, const uint64_t *fresh, bool queues) {
    const bfs_space *space = wave->run->space;
    const size_t block_words = wave->map->block_words;
    bfs_word *states = wave->children.states;
    size_t count = 0;
    for (size_t word = 0; word < block_words; word++) {
        for (uint64_t bits = fresh[word]; bits != 0; bits &= bits - 1) {
            const uint64_t position =
                (block * block_words + word) * 64 + (uint64_t)__builtin_ctzll(bits);
            wave->map->state_at(space, position, states + count++ * space->state_words);
        }
        if (count + 64 > wave->children.capacity || word + 1 == block_words) {
            if (!bfs_visit(wave->run, states, count) ||
                (queues && !bfs_ring_queue_push(&wave->queue, states, count))) {
                return false;
            }
            count = 0;
        }
    }
    return true;
}

static bool advance_block(wave_search *wave, uint64_t block, uint64_t most_queued) {
    const bfs_bitmap_map *map = wave->map;
    wave_dense *dense = &wave->dense;
    const uint64_t offset = block * map->block_words;
    if (dense->progress[block] == UNTOUCHED && map->mark_closed != NULL) {
        map->mark_closed(wave->run->space, block, wave->seen + offset);
    }
    const bfs_bitmap_source source = {
        .tables = dense->tables,
        .bitmap = wave->works_in_place ? wave->seen : dense->frontier,
        .seen = wave->seen,
        .is_active = dense->active.is_member,
    };
    uint64_t *fresh = wave->works_in_place ? dense->image : dense->next + offset;
    wave->image(wave->run->space, &source, block, fresh);
    const bfs_merged merged = wave->merge(wave->seen + offset, fresh, map->block_words);
    dense->progress[block] =
        (merged.set_everywhere & map->word_mask) == map->word_mask ? FULL : OPEN;
    if (merged.fresh_count == 0) {
        return true;
    }
    add_block(&dense->reached, block);
    wave->layer_size += merged.fresh_count;
    wave->run->result->states += merged.fresh_count;
    if (bfs_wave_residue_bitmap(wave) != NULL) {
        bfs_or_words(bfs_wave_residue_bitmap(wave) + offset, fresh, map->block_words);
    }
    const bool queues = wave->layer_size <= most_queued;
    return !(queues || bfs_wants_visit(wave->run)) || list_states(wave, block, fresh, queues);
}

/* In the order of memory, so that the blocks which a kernel reads are often still in cache. */
static bool advance_candidates(wave_search *wave, uint64_t most_queued) {
    wave_dense *dense = &wave->dense;
    for (uint64_t word = 0; word <= wave->map->block_count / 64; word++) {
        for (uint64_t *bits = &dense->candidates[word]; *bits != 0; *bits &= *bits - 1) {
            const uint64_t block = word * 64 + (uint64_t)__builtin_ctzll(*bits);
            if (dense->progress[block] != FULL &&
                !(advance_block(wave, block, most_queued) && bfs_keep_going(wave->run))) {
                return false;
            }
        }
    }
    return true;
}

/* The layer just made becomes the frontier, and the old frontier's memory is wiped for the next. */
static void turn_over(wave_search *wave) {
    wave_dense *dense = &wave->dense;
    const size_t block_words = wave->map->block_words;
    wave_blocks spent = dense->active;
    uint64_t *spent_bitmap = dense->frontier;
    while (spent.count > 0) {
        const uint64_t block = spent.list[--spent.count];
        spent.is_member[block] = 0;
        if (spent_bitmap != NULL) {
            memset(spent_bitmap + block * block_words, 0, block_words * sizeof *spent_bitmap);
        }
    }
    dense->active = dense->reached;
    dense->reached = spent;
    dense->frontier = dense->next;
    dense->next = spent_bitmap;
}

bool bfs_wave_dense_layer(wave_search *wave, uint64_t most_queued) {
    if (wave->dense.progress == NULL && !allocate(wave)) {
        return false;
    }
    if (!wave->is_dense) {
        move_queue_to_bitmaps(wave);
    }
    if (!mark_candidates(wave) || !advance_candidates(wave, most_queued)) {
        return false;
    }
    turn_over(wave);
    wave->is_dense = wave->layer_size > most_queued;
    if (wave->is_dense) {
        bfs_ring_queue_clear(&wave->queue);
    } else {
        turn_over(wave); /* the queue has the frontier, so the bitmaps give it up */
    }
    return true;
}
