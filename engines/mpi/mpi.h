/* The state of one process of an `mpi` search, and the parts that work on it.
 *
 * "Rank" here is a state's number, as in all engines. What MPI calls a rank is a process.
 */
#ifndef MPI_MPI_H
#define MPI_MPI_H

#include "parts/owner.h"

enum {
    MAIL_SLICE_STATES = BFS_BATCH_STATES + 64 /* a usual batch of children; a hub's come in parts */
};

/* A box for each process, going out and coming in. A letter is a state, followed by its rank if
 * the search uses ranks and they differ from the states. */
typedef struct mpi_mail {
    bfs_word *outbox;
    bfs_word *inbox;
    bfs_word **ends; /* of the letters in each outgoing box */
    size_t *lengths;
    size_t stride; /* from one box to the next */
    size_t letter_words;
    uint64_t bytes_sent;
} mpi_mail;

typedef struct mpi_search {
    bfs_run *run;
    const bfs_cluster *cluster;
    bool uses_ranks;
    bfs_owner owner;
    uint64_t largest_shares; /* over the layers, the most states that one process has in each */

    size_t child_count;
    size_t next_child; /* the first that has not been posted */

    bfs_parcels parcels; /* it has offsets only if the bitmap is divided */
    uint32_t *parcel_owners;
    mpi_mail mail;
    bfs_word *arrivals; /* room for the states of one batch of letters */
} mpi_search;

/* parcels.c: deals out the ranks, and returns this process's bitmap, or NULL without memory. */
uint64_t *bfs_mpi_deal_ranks(mpi_search *search);

/* mail.c: the bytes of all boxes of one process. */
double bfs_mpi_mail_bytes(const bfs_run *run);

/* False when the run has ended. */
bool bfs_mpi_open_mail(mpi_search *search);

/* Puts states in the first process's box, without ranks. */
void bfs_mpi_post_to_first(mpi_search *search, bfs_state_span span);

/* Whether every box can take another slice. */
bool bfs_mpi_has_room(const mpi_search *search);

void bfs_mpi_empty_boxes(mpi_search *search);

/* Sends and receives the boxes. True if some process `has_more`, and none has stopped. */
bool bfs_mpi_exchange(mpi_search *search, bool has_more);

typedef struct mpi_letters {
    bfs_word *words;
    size_t word_count;
} mpi_letters;

/* What a process has sent to this one in the last exchange. */
mpi_letters bfs_mpi_letters_from(const mpi_search *search, unsigned sender);

/* post.c: moves what other processes own from `items` to their boxes. */
void bfs_mpi_post(mpi_search *search, bfs_items *items);

/* round.c: takes in the starts that it owns. */
bool bfs_mpi_seed(mpi_search *search);

/* All processes call these two together, and return together, even if one has stopped. */
void bfs_mpi_expand_layer(mpi_search *search);
void bfs_mpi_visit_parents(mpi_search *search);

#endif
