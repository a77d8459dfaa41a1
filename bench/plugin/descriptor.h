/* Whether a plug-in's descriptor has all that the program will read from it. */
#ifndef PLUGIN_DESCRIPTOR_H
#define PLUGIN_DESCRIPTOR_H

#include "bfsbench/domain.h"
#include "bfsbench/engine.h"

bool descriptor_check_engine(const bfs_engine *engine, bfs_error *error);
bool descriptor_check_domain(const bfs_domain *domain, bfs_error *error);

#endif
