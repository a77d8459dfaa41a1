/* Conformance of a domain's instances, beyond what check/check.h knows of spaces. */
#ifndef CHECK_INSTANCE_H
#define CHECK_INSTANCE_H

#include "bfsbench/domain.h"
#include "check/check.h"

/* Where instances come from: a sample and a seed, or else the request's own file and settings. */
typedef struct bfs_source {
    const bfs_domain *domain;
    const char *sample;
    uint64_t seed;
    bfs_request request;
} bfs_source;

/* The activity of a check during a load, which may take longer than other steps. */
extern const char bfs_loading[];

typedef bool bfs_instance_receiver(void *context, const bfs_instance *instance);

/* The domain's own, or else the one that leaves every option at its default; then NULL. */
const char *const *bfs_domain_samples(const bfs_domain *domain);

bool bfs_source_load(const bfs_source *source, bfs_instance_receiver *accept, void *context,
                     bfs_error *error);

/* The check's engines on the instance: solved, solved within a depth, and explored. An instance
 * that was loaded for exploring is only explored. `series` is one of check/check.h. */
typedef bool bfs_trial_series(bfs_check *check, const bfs_space *space, const bfs_query *query);
bool bfs_check_queries_on(bfs_check *check, const bfs_instance *instance, uint64_t depth,
                          bfs_trial_series *series);

/* Loading the source again gives the same instance, which must be its first. */
bool bfs_check_repeats(bfs_check *check, const bfs_source *source, const bfs_instance *instance);

/* What the instance writes, if it can, loads as one instance with the same answers. */
bool bfs_check_reads_back(bfs_check *check, const bfs_domain *domain, const bfs_instance *instance);

#endif
