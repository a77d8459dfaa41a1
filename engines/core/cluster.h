/* What the core does around an engine that `is_distributed`. For any other it does nothing. */
#ifndef CORE_CLUSTER_H
#define CORE_CLUSTER_H

#include "core/run.h"

/* Gives the run the caller's cluster. Plans then go by the least memory limit, so that all
 * processes make the same one. */
void bfs_cluster_enter(bfs_control *control);

/* Gives all processes the same time and memory figures. */
void bfs_cluster_conclude(bfs_control *control);

#endif
