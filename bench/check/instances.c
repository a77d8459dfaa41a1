/* Jobs on the instances of a source, and the one trial that the scene holds. */
#include "check/checker.h"

#include <stdlib.h>

enum {
    MOST_CASES = 20
};

typedef struct tour {
    const bfs_source *source;
    check_instance_job *job;
    const void *context;
    check_scene *scene;
    bool holds;
} tour;

static bool visit(void *context, const bfs_instance *instance) {
    tour *self = context;
    check_scene *scene = self->scene;
    scene->has_more_cases = scene->instances >= MOST_CASES && instance->case_number > MOST_CASES;
    if (scene->has_more_cases) {
        return false;
    }
    scene->instances++;
    scene->case_number = instance->case_number;
    (void)snprintf(scene->name, sizeof scene->name, "%s", instance->name);
    (void)snprintf(scene->arguments, sizeof scene->arguments, "%s", instance->arguments);
    self->holds = self->job(scene, instance, self->context);
    if (self->holds) {
        scene->case_number = 0;
        bfs_check_step(&scene->check, bfs_loading, BFS_NO_STATE);
    }
    return self->holds;
}

/* A domain must take its own samples, but may well refuse what a user gives it. */
static bool make_tour(check_scene *scene, const void *context) {
    tour self = *(const tour *)context;
    scene->has_graph = false;
    scene->case_number = 0;
    bfs_check_step(&scene->check, bfs_loading, BFS_NO_STATE);
    bfs_error error;
    if (bfs_source_load(self.source, visit, &self, &error) || !self.holds) {
        return self.holds;
    }
    if (error.fault == BFS_FAULT_INPUT && self.source->sample != NULL) {
        return bfs_check_fail(&scene->check, "it refuses its own sample: %s", error.message);
    }
    scene->check.error = error;
    return false;
}

check_verdict checker_run_on(checker *self, const bfs_source *source, check_instance_job *job,
                             const void *context) {
    const tour plan = {source, job, context, self->scene, true};
    return checker_run(self, make_tour, &plan);
}

static bool try_on_graph(check_scene *scene, const void *trial) {
    bfs_toy *toy = bfs_toy_build(&scene->sketch);
    const bool holds = toy != NULL ? bfs_check_trial(&scene->check, &toy->space, &toy->query, trial)
                                   : bfs_check_lacks_memory(&scene->check);
    free(toy);
    return holds;
}

typedef struct retrial {
    bfs_trial trial;
    uint64_t case_number; /* 0: each */
} retrial;

static bool try_on_instance(check_scene *scene, const bfs_instance *instance, const void *context) {
    const retrial *wanted = context;
    return (wanted->case_number != 0 && wanted->case_number != instance->case_number) ||
           bfs_check_trial(&scene->check, instance->space, &instance->query, &wanted->trial);
}

check_verdict checker_retry(checker *self, const bfs_source *source) {
    const retrial wanted = {self->scene->check.trial, self->scene->case_number};
    return self->scene->has_graph ? checker_run(self, try_on_graph, &wanted.trial)
                                  : checker_run_on(self, source, try_on_instance, &wanted);
}

check_verdict check_once(checker *self, const bfs_trial *trial, const bfs_sketch *sketch,
                         const bfs_source *source) {
    checker_begin(self, trial->engine);
    check_scene *scene = self->scene;
    scene->check.trial = *trial;
    scene->has_graph = sketch != NULL;
    if (sketch != NULL) {
        scene->sketch = *sketch;
    }
    const check_verdict verdict = checker_retry(self, source);
    if (verdict == CHECK_WRONG) {
        checker_show_fault(self, "engine", trial->engine, source);
    } else if (verdict == CHECK_HOLDS && scene->check.refusals > 0) {
        fprintf(self->out, "engine %s: declines this search: %s\n", trial->engine,
                scene->check.refusal);
    } else if (verdict == CHECK_HOLDS) {
        fprintf(self->out, "engine %s: ok on this search\n", trial->engine);
    }
    return verdict;
}
