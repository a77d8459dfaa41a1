/* The public face of batch.h, whose struct thus stays free to change. */
#include "bfsbench/stepper.h"

#include "parts/batch.h"

struct bfs_stepper {
    bfs_batch batch;
    bfs_sieve *sieve;
    void *context;
    uint64_t parents_left; /* in their layer */
};

bfs_stepper *bfs_stepper_open(bfs_run *run, bfs_sieve *sieve, void *context) {
    bfs_stepper *stepper = bfs_allocate(run, BFS_MEMORY_OTHER, 1, sizeof *stepper);
    if (stepper == NULL || !bfs_batch_open(&stepper->batch, run)) {
        return NULL;
    }
    stepper->sieve = sieve;
    stepper->context = context;
    stepper->parents_left = run->query->start_count;
    return stepper;
}

static bool count_step(bfs_stepper *stepper, size_t taken) {
    bfs_batch *batch = &stepper->batch;
    if (batch->fresh_count > batch->child_count) {
        return bfs_stop(batch->run, BFS_ERROR, "the sieve kept more states than it was given");
    }
    if (!bfs_batch_keep_fresh(batch)) {
        return false;
    }
    stepper->parents_left -= taken;
    if (stepper->parents_left > 0) {
        return true;
    }
    stepper->parents_left = batch->layer_size;
    return bfs_batch_finish_layer(batch);
}

bool bfs_stepper_advance(bfs_stepper *stepper, const bfs_word *parents, size_t count,
                         bfs_step *step) {
    bfs_batch *batch = &stepper->batch;
    if (count == 0) {
        return bfs_stop(batch->run, BFS_ERROR, "the engine's queue has lost states");
    }
    const size_t offered = count < stepper->parents_left ? count : stepper->parents_left;
    const size_t taken = bfs_batch_expand(batch, parents, offered);
    batch->fresh_count =
        stepper->sieve(stepper->context, batch->children.states, batch->child_count, batch->fresh);
    if (batch->run->result->status != BFS_RUNNING) {
        return false;
    }
    if (!count_step(stepper, taken)) {
        bfs_batch_conclude(batch);
        return false;
    }
    *step = (bfs_step){taken, batch->children.states, batch->fresh_count};
    return true;
}
