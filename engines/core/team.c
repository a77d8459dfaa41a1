/* A run's threads. They start with the first shared job, and between jobs they spin for a while
 * before they sleep: waking a thread takes longer than many a layer does. */
#include "core/run.h"

#include <sched.h>
#include <stdatomic.h>
#include <stdlib.h>

enum {
    SPINS_BEFORE_SLEEP = 2000 /* about a millisecond */
};

typedef struct member {
    bfs_team *team;
    unsigned number;
    pthread_t thread;
} member;

struct bfs_team {
    pthread_mutex_t lock;
    pthread_cond_t changed;
    atomic_uint jobs_posted;
    atomic_uint jobs_done; /* by all members together, the leader aside */

    bfs_job *job; /* NULL tells the members to end */
    void *context;

    unsigned share_count;
    unsigned size;
    member members[]; /* the first is the leader, which is the run's own thread */
};

static void advance(bfs_team *team, atomic_uint *counter) {
    pthread_mutex_lock(&team->lock);
    atomic_fetch_add(counter, 1);
    pthread_cond_broadcast(&team->changed);
    pthread_mutex_unlock(&team->lock);
}

/* Yielding keeps the spin harmless where there are more threads than cores. */
static void wait_for(bfs_team *team, const atomic_uint *counter, unsigned value) {
    for (unsigned spin = 0; spin < SPINS_BEFORE_SLEEP; spin++) {
        if (atomic_load(counter) == value) {
            return;
        }
        sched_yield();
    }
    pthread_mutex_lock(&team->lock);
    while (atomic_load(counter) != value) {
        pthread_cond_wait(&team->changed, &team->lock);
    }
    pthread_mutex_unlock(&team->lock);
}

static void do_shares(const bfs_team *team, unsigned number) {
    for (unsigned share = number; share < team->share_count; share += team->size) {
        team->job(team->context, share);
    }
}

static void *serve(void *argument) {
    const member *self = argument;
    bfs_team *team = self->team;
    for (unsigned turn = 1;; turn++) {
        wait_for(team, &team->jobs_posted, turn);
        if (team->job == NULL) {
            return NULL;
        }
        do_shares(team, self->number);
        advance(team, &team->jobs_done);
    }
}

/* If the system refuses a thread the team is smaller, and its members take more shares each. */
static bfs_team *assemble(unsigned wanted_size) {
    bfs_team *team = calloc(1, sizeof *team + wanted_size * sizeof *team->members);
    if (team == NULL) {
        return NULL;
    }
    team->lock = (pthread_mutex_t)PTHREAD_MUTEX_INITIALIZER;
    team->changed = (pthread_cond_t)PTHREAD_COND_INITIALIZER;
    team->share_count = wanted_size;
    for (team->size = 1; team->size < wanted_size; team->size++) {
        member *next = &team->members[team->size];
        *next = (member){.team = team, .number = team->size};
        if (pthread_create(&next->thread, NULL, serve, next) != 0) {
            break;
        }
    }
    return team;
}

static void work_together(bfs_team *team, bfs_job *job, void *context) {
    const unsigned done_afterwards = atomic_load(&team->jobs_done) + team->size - 1;
    team->job = job;
    team->context = context;
    advance(team, &team->jobs_posted);
    do_shares(team, 0);
    wait_for(team, &team->jobs_done, done_afterwards);
}

bool bfs_share_work(bfs_run *run, bool is_long, bfs_job *job, void *context) {
    bfs_control *control = (bfs_control *)run;
    if (is_long && run->threads > 1 && control->team == NULL) {
        control->team = assemble(run->threads);
    }
    if (is_long && control->team != NULL) {
        run->result->threads = control->team->size;
        work_together(control->team, job, context);
    } else {
        for (unsigned share = 0; share < run->threads; share++) {
            job(context, share);
        }
    }
    return bfs_keep_going(run);
}

void bfs_team_disband(bfs_team *team) {
    if (team == NULL) {
        return;
    }
    team->job = NULL;
    advance(team, &team->jobs_posted);
    for (unsigned number = 1; number < team->size; number++) {
        pthread_join(team->members[number].thread, NULL);
    }
    pthread_cond_destroy(&team->changed);
    pthread_mutex_destroy(&team->lock);
    free(team);
}
