/* indexed: one list of all states in the order of discovery, and a hash table of places in it.
 *
 * Invariant: the list's front is expanded, and the rest of it is the queue.
 * Needs:     nothing.
 * Memory:    one to two times a state's words in the list, and 16 to 32 bytes in the table.
 *
 *     cc -O2 -shared -fPIC $(pkg-config --cflags bfsbench) indexed.c -o indexed.so
 *     bfsbench explore sliding --size 3x3 --plugin indexed.so --engine indexed
 */
#include <bfsbench/bfsbench.h>

#include <string.h>

enum {
    FIRST_CAPACITY = 64
};

typedef struct store {
    bfs_run *run;
    size_t words; /* of a state */
    bfs_word *list;
    size_t count;
    size_t capacity; /* of the list: a power of two, and half the table's */
    size_t *table;   /* a place in the list, plus one; 0 marks a free slot */
} store;

/* The slot that holds the state, or else the free one where it belongs. */
static size_t *find_slot(const store *seen, const bfs_word *state) {
    uint64_t hash = 0;
    for (size_t word = 0; word < seen->words; word++) {
        hash = bfs_random_mix(hash + state[word]);
    }
    for (;; hash++) {
        size_t *slot = &seen->table[hash & (2 * seen->capacity - 1)];
        if (*slot == 0 || memcmp(seen->list + (*slot - 1) * seen->words, state,
                                 seen->words * sizeof *state) == 0) {
            return slot;
        }
    }
}

/* Memory from bfs_allocate counts towards the limit and the peak, and is freed when the run ends.
 * On NULL the run has ended in `memout`, so the engine only has to return. */
static bool grow(store *seen) {
    const size_t state_bytes = seen->words * sizeof(bfs_word);
    seen->capacity = seen->capacity > 0 ? 2 * seen->capacity : FIRST_CAPACITY;
    bfs_word *list = bfs_allocate(seen->run, BFS_MEMORY_QUEUE, seen->capacity, state_bytes);
    if (list == NULL) {
        return false;
    }
    if (seen->list != NULL) {
        memcpy(list, seen->list, seen->count * state_bytes);
    }
    bfs_free(seen->run, seen->list);
    bfs_free(seen->run, seen->table);
    seen->list = list;
    seen->table = bfs_allocate(seen->run, BFS_MEMORY_VISITED, 2 * seen->capacity, sizeof(size_t));
    for (size_t place = 0; seen->table != NULL && place < seen->count; place++) {
        *find_slot(seen, list + place * seen->words) = place + 1;
    }
    return seen->table != NULL;
}

/* Appends the state unless it is there already. False if memory runs out. */
static bool add(store *seen, const bfs_word *state) {
    if (seen->count == seen->capacity && !grow(seen)) {
        return false;
    }
    size_t *slot = find_slot(seen, state);
    if (*slot == 0) {
        memcpy(seen->list + seen->count * seen->words, state, seen->words * sizeof *state);
        *slot = ++seen->count;
    }
    return true;
}

/* The stepper asks which of a batch of children are new. */
static size_t sieve(void *context, const bfs_word *states, size_t count, uint32_t *fresh) {
    store *seen = context;
    const size_t before = seen->count;
    for (size_t position = 0; position < count; position++) {
        fresh[seen->count - before] = (uint32_t)position; /* it stays if the list grows */
        if (!add(seen, states + position * seen->words)) {
            break;
        }
    }
    return seen->count - before;
}

/* The stepper tests for the goal, counts, watches the limits, and ends the run. An engine with a
 * queue apart from its set would push step.fresh after each step. */
static void search(bfs_run *run) {
    store seen = {.run = run, .words = run->space->state_words};
    bfs_stepper *stepper = bfs_stepper_open(run, sieve, &seen);
    bool goes_on = stepper != NULL;
    for (size_t start = 0; goes_on && start < run->query->start_count; start++) {
        goes_on = add(&seen, run->query->starts + start * seen.words);
    }
    bfs_step step = {0};
    for (size_t front = 0; goes_on; front += step.taken) {
        goes_on =
            bfs_stepper_advance(stepper, seen.list + front * seen.words, seen.count - front, &step);
    }
}

/* Named after the file. An engine that cannot take every query adds a `plan` that says why. */
const bfs_engine bfs_engine_indexed = {
    .size = sizeof(bfs_engine),
    .name = "indexed",
    .summary = "a list of all states, and a hash table of places in it",
    .search = search,
};
