/* A deliberately plain search, which shares no code with the engines, and the test of every engine
 * against it. */
#ifndef TESTS_REFERENCE_H
#define TESTS_REFERENCE_H

#include "bfsbench/search.h"

typedef struct reference {
    bfs_result result;
    bfs_word *states; /* result.states of them, in the order of their discovery */
    uint64_t *depths;
} reference;

/* One state at a time, with a search tree for the visited set. */
reference reference_search(const bfs_space *space, const bfs_query *query, bool tests_at_expansion);
void reference_release(reference *search);

/* Runs the query on every engine, with every choice of each option and both goal tests. Fails the
 * test unless each either declines or agrees with the reference. Returns how many answered. */
size_t assert_engines_match_reference(const bfs_space *space, const bfs_query *query,
                                      const char *instance_name);

#endif
