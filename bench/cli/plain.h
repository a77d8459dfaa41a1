/* A result for people: the picture, the answer, the costs and the layers. */
#ifndef CLI_PLAIN_H
#define CLI_PLAIN_H

#include "bfsbench/domain.h"

/* Prints to standard output. False if memory runs out. */
bool cli_print_plain(const bfs_domain *domain, const bfs_instance *instance, const char *requested,
                     const bfs_result *result);

#endif
