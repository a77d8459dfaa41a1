/* Loading an instance again, and the queries that it is put to. */
#include "check/instance.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum {
    COMPARED_STATES = 500
};

const char bfs_loading[] = "loading the instance";

/* An instance that is being compared with those of another load. */
typedef struct original {
    bfs_check *check;
    const bfs_instance *instance;
    size_t copies;
    bool holds;
} original;

const char *const *bfs_domain_samples(const bfs_domain *domain) {
    static const char *const defaults[] = {"", NULL};
    return domain->samples != NULL && domain->samples[0] != NULL ? domain->samples : defaults;
}

bool bfs_source_load(const bfs_source *source, bfs_instance_receiver *accept, void *context,
                     bfs_error *error) {
    bfs_request request = source->request;
    request.size = sizeof request;
    request.accept = accept;
    request.context = context;
    return source->sample != NULL
               ? bfs_load_sample(source->domain, source->sample, source->seed, &request, error)
               : bfs_load(source->domain, &request, error);
}

bool bfs_check_queries_on(bfs_check *check, const bfs_instance *instance, uint64_t depth,
                          bfs_trial_series *series) {
    const bfs_space *space = instance->space;
    bfs_query query = instance->query;
    if (query.mode == BFS_SOLVE) {
        query.wants_path = true;
        if (!bfs_check_bound(check, space, &query) || !series(check, space, &query)) {
            return false;
        }
        query.max_depth = query.has_max_depth && query.max_depth < depth ? 0 : depth;
        query.has_max_depth = true;
        query.wants_path = depth % 4 != 3;
        if (!series(check, space, &query)) {
            return false;
        }
    }
    query = instance->query;
    query.mode = BFS_EXPLORE;
    return bfs_check_bound(check, space, &query) && series(check, space, &query);
}

static bool are_equal(const bfs_word *first, const bfs_word *second, size_t words) {
    return words == 0 || memcmp(first, second, words * sizeof *first) == 0;
}

static bool compare_with_repeat(void *context, const bfs_instance *repeat) {
    original *self = context;
    const bfs_instance *instances[2] = {self->instance, repeat};
    const bfs_reference_rules rules = {.most_states = COMPARED_STATES};
    bfs_reference first[2] = {0};
    for (size_t index = 0; index < 2 && self->holds; index++) {
        self->holds = bfs_check_reference(self->check, instances[index]->space,
                                          &instances[index]->query, rules, &first[index]);
    }
    const size_t words = repeat->space->state_words;
    const bfs_query *query = &self->instance->query;
    const bool is_same =
        words == self->instance->space->state_words &&
        query->goal_count == repeat->query.goal_count &&
        are_equal(query->goals, repeat->query.goals, query->goal_count * words) &&
        first[0].result.states == first[1].result.states &&
        are_equal(first[0].states, first[1].states, first[0].result.states * words);
    self->holds =
        self->holds &&
        (is_same || bfs_check_fail(self->check, "loading it again gives another instance; take all "
                                                "randomness from bfs_use_seed"));
    bfs_reference_release(&first[0]);
    bfs_reference_release(&first[1]);
    return false;
}

bool bfs_check_repeats(bfs_check *check, const bfs_source *source, const bfs_instance *instance) {
    original self = {.check = check, .instance = instance, .holds = true};
    bfs_source quiet = *source;
    quiet.request.remark = NULL;
    bfs_error error;
    bfs_check_step(check, bfs_loading, BFS_NO_STATE);
    return bfs_source_load(&quiet, compare_with_repeat, &self, &error)
               ? self.holds
               : bfs_check_fail(check, "it loads once, but not twice: %s", error.message);
}

/* The states may be numbered afresh, so only answers and layers can be compared. */
static bool answers_alike(bfs_check *check, const bfs_instance *const instances[2], bfs_mode mode) {
    bfs_query bounded = instances[0]->query;
    bounded.mode = mode;
    if (!bfs_check_bound(check, instances[0]->space, &bounded)) {
        return false;
    }
    bfs_check_step(check, "searching what it wrote and read back", BFS_NO_STATE);
    bfs_result results[2];
    for (size_t index = 0; index < 2; index++) {
        bfs_query query = instances[index]->query;
        query.mode = mode;
        query.has_max_depth = bounded.has_max_depth;
        query.max_depth = bounded.max_depth;
        bfs_search("ring", instances[index]->space, &query, NULL, &results[index]);
        (void)snprintf(results[index].engine, sizeof results[index].engine, "%s",
                       index == 0 ? "the instance" : "its file");
    }
    bfs_error error;
    const bool agree = bfs_results_agree(&results[0], &results[1], &error);
    bfs_result_release(&results[0]);
    bfs_result_release(&results[1]);
    return agree || bfs_check_fail(check, "what it writes reads back as another instance: %s",
                                   error.message);
}

static bool compare_with_copy(void *context, const bfs_instance *copy) {
    original *self = context;
    const bfs_instance *const instances[2] = {self->instance, copy};
    self->copies++;
    self->holds =
        (copy->query.mode != BFS_SOLVE || answers_alike(self->check, instances, BFS_SOLVE)) &&
        answers_alike(self->check, instances, BFS_EXPLORE);
    return self->holds;
}

static bool write_to_file(bfs_check *check, const bfs_instance *instance, char *path) {
    const int descriptor = mkstemp(path);
    FILE *file = descriptor >= 0 ? fdopen(descriptor, "w") : NULL;
    bool is_written = false;
    if (file != NULL) {
        bfs_check_step(check, "writing the instance", BFS_NO_STATE);
        instance->write(instance, file);
        is_written = !ferror(file);
        is_written = fclose(file) == 0 && is_written;
    } else if (descriptor >= 0) {
        close(descriptor);
    }
    return is_written ||
           bfs_fail(&check->error, BFS_FAULT_LIMIT,
                    "cannot write %s: %s; set TMPDIR to a folder with room", path, strerror(errno));
}

bool bfs_check_reads_back(bfs_check *check, const bfs_domain *domain,
                          const bfs_instance *instance) {
    if (instance->write == NULL) {
        return true;
    }
    const char *folder = getenv("TMPDIR");
    char path[PATH_MAX];
    (void)snprintf(path, sizeof path, "%s/bfsbench-instance-XXXXXX",
                   folder != NULL && folder[0] != '\0' ? folder : "/tmp");
    original self = {.check = check, .instance = instance};
    const bfs_source file = {domain, .request = {.mode = instance->query.mode, .file = path}};
    bfs_error error;
    if (write_to_file(check, instance, path)) {
        bfs_check_step(check, "reading back what it wrote", BFS_NO_STATE);
        if (!bfs_source_load(&file, compare_with_copy, &self, &error)) {
            self.holds = bfs_check_fail(check, "what it writes is refused: %s", error.message);
        } else if (self.copies > 1) {
            self.holds = bfs_check_fail(check, "what it writes reads back as several instances");
        }
    }
    unlink(path);
    return self.holds;
}
