/* The state of one `parallel` search, and the parts that work on it. */
#ifndef PARALLEL_PARALLEL_H
#define PARALLEL_PARALLEL_H

#include "parts/owner.h"

/* What one thread owns. */
typedef struct parallel_share {
    _Alignas(64) bfs_owner owner;
    uint8_t *is_foreign; /* for each child, and a few more */

    bfs_items outbox; /* children that others own */
    bfs_items sorted; /* the same by owner: owner i has those up to sorted_ends[i] */
    size_t *sorted_ends;

    const bfs_word *goal; /* in its log */
} parallel_share;

typedef struct parallel_search {
    bfs_run *run;
    uint64_t *visited; /* a bit for each rank; NULL if the shares' sets are used */
    parallel_share *shares;
    size_t round_states; /* a round ends when an outbox holds this many */
    unsigned rank_shift; /* from a rank to its parcel */
} parallel_search;

/* mail.c: the bytes that all threads need for their children and their mail. */
double bfs_parallel_buffer_bytes(const bfs_run *run);

/* False, here and below, when the run has ended. */
bool bfs_parallel_open_mail(parallel_search *search);

/* Moves what the share does not own from `items` to its outbox. */
void bfs_parallel_post(const parallel_search *search, unsigned share, bfs_items *items);

/* Sorts the outbox by owner, for the others to read, and empties it. */
void bfs_parallel_sort_mail(const parallel_search *search, unsigned share);

/* What a share has sorted for one owner. */
bfs_items bfs_parallel_mail_for(const parallel_search *search, unsigned sender, unsigned owner);

/* round.c: gives each share its starts, as the open layer of its log. */
bool bfs_parallel_seed(parallel_search *search);

/* Expands parents until the frontier is used up or an outbox is full, and delivers the children. */
bool bfs_parallel_round(parallel_search *search, bool is_long);

#endif
