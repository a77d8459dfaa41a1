/* The boxes in which children travel to their owners. Their size is fixed before the search.
 *
 * A box begins with its length and its sender's mood, so one exchange carries the letters and
 * also tells everyone whether the layer goes on.
 */
#include "mpi/mpi.h"

#include <math.h>
#include <string.h>

enum {
    ROUND_LETTERS = 1 << 16 /* over all boxes; they should still be in cache when they are read */
};

enum header {
    HEADER_LENGTH,
    HEADER_MOOD,
    HEADER_WORDS
};

typedef enum mood {
    IS_DONE,
    HAS_MORE,
    HAS_STOPPED /* the larger mood prevails */
} mood;

static size_t letter_words(const bfs_run *run) {
    const bool has_rank =
        bfs_owners_use_ranks(run, run->cluster->process_count) && !run->space->state_is_rank;
    return run->space->state_words + (has_rank ? 1 : 0);
}

static size_t box_words(const bfs_run *run) {
    const double usual =
        fmax((double)ROUND_LETTERS / run->cluster->process_count, BFS_BATCH_STATES);
    const size_t letters =
        (size_t)fmin(bfs_state_bound(run->space) / 16, usual) + MAIL_SLICE_STATES;
    return HEADER_WORDS + letters * letter_words(run);
}

double bfs_mpi_mail_bytes(const bfs_run *run) {
    const unsigned processes = run->cluster->process_count;
    return processes > 1 ? 2.0 * processes * (double)(box_words(run) * sizeof(bfs_word)) : 0;
}

bool bfs_mpi_open_mail(mpi_search *search) {
    bfs_run *run = search->run;
    mpi_mail *mail = &search->mail;
    const unsigned processes = search->cluster->process_count;
    mail->letter_words = letter_words(run);
    mail->stride = box_words(run);
    mail->outbox = bfs_allocate(run, BFS_MEMORY_OTHER, processes, mail->stride * sizeof(bfs_word));
    mail->inbox = bfs_allocate(run, BFS_MEMORY_OTHER, processes, mail->stride * sizeof(bfs_word));
    mail->ends = bfs_allocate(run, BFS_MEMORY_OTHER, processes, sizeof *mail->ends);
    mail->lengths = bfs_allocate(run, BFS_MEMORY_OTHER, processes, sizeof *mail->lengths);
    search->arrivals = bfs_allocate(run, BFS_MEMORY_OTHER, BFS_BATCH_STATES,
                                    run->space->state_words * sizeof(bfs_word));
    if (!bfs_keep_going(run)) {
        return false;
    }
    bfs_mpi_empty_boxes(search);
    return true;
}

static bfs_word *box_for(const mpi_mail *mail, unsigned process) {
    return mail->outbox + process * mail->stride;
}

static size_t length_for(const mpi_mail *mail, unsigned process) {
    return (size_t)(mail->ends[process] - box_for(mail, process));
}

static void empty_box(mpi_mail *mail, unsigned process) {
    mail->ends[process] = box_for(mail, process) + HEADER_WORDS;
}

void bfs_mpi_empty_boxes(mpi_search *search) {
    for (unsigned process = 0; process < search->cluster->process_count; process++) {
        empty_box(&search->mail, process);
    }
}

bool bfs_mpi_has_room(const mpi_search *search) {
    const mpi_mail *mail = &search->mail;
    const size_t longest = mail->stride - MAIL_SLICE_STATES * mail->letter_words;
    for (unsigned process = 0; process < search->cluster->process_count; process++) {
        if (length_for(mail, process) > longest) {
            return false;
        }
    }
    return true;
}

void bfs_mpi_post_to_first(mpi_search *search, bfs_state_span span) {
    const size_t words = span.count * search->run->space->state_words;
    memcpy(search->mail.ends[0], span.states, words * sizeof(bfs_word));
    search->mail.ends[0] += words;
}

static void seal(mpi_search *search, unsigned process, mood own) {
    mpi_mail *mail = &search->mail;
    const size_t length = length_for(mail, process);
    box_for(mail, process)[HEADER_LENGTH] = length;
    box_for(mail, process)[HEADER_MOOD] = own;
    mail->lengths[process] = length;
    mail->bytes_sent += length * sizeof(bfs_word);
    empty_box(mail, process);
}

bool bfs_mpi_exchange(mpi_search *search, bool has_more) {
    const bfs_cluster *cluster = search->cluster;
    mpi_mail *mail = &search->mail;
    const mood working = has_more ? HAS_MORE : IS_DONE;
    const mood own = bfs_keep_going(search->run) ? working : HAS_STOPPED;
    for (unsigned process = 0; process < cluster->process_count; process++) {
        if (process != cluster->process) {
            seal(search, process, own);
        }
    }
    cluster->exchange(cluster, mail->outbox, mail->lengths, mail->inbox, mail->stride);
    bfs_word prevailing = own;
    for (unsigned process = 0; process < cluster->process_count; process++) {
        const bfs_word theirs = mail->inbox[process * mail->stride + HEADER_MOOD];
        prevailing = theirs > prevailing ? theirs : prevailing;
    }
    return prevailing == HAS_MORE;
}

mpi_letters bfs_mpi_letters_from(const mpi_search *search, unsigned sender) {
    const mpi_mail *mail = &search->mail;
    bfs_word *box = mail->inbox + sender * mail->stride;
    const size_t length = sender != search->cluster->process ? box[HEADER_LENGTH] : HEADER_WORDS;
    return (mpi_letters){box + HEADER_WORDS, length - HEADER_WORDS};
}
