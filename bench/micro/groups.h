/* The groups of microbenchmarks. Each is one file. */
#ifndef MICRO_GROUPS_H
#define MICRO_GROUPS_H

void micro_register_engines(void);
void micro_register_queues(void);
void micro_register_sets(void);
void micro_register_hashes(void);
void micro_register_ranking(void);

#endif
