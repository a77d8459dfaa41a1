/* The library's checks, as a test uses them. */
#ifndef TESTS_EVERY_ENGINE_H
#define TESTS_EVERY_ENGINE_H

#include "check/check.h"

/* A check of every built-in engine, with the effort that a test can afford. */
bfs_check quick_check(void);

/* Fails the running test, with the check's account, unless `holds`. */
void assert_check(const bfs_check *check, bool holds, const char *instance_name);

/* Fails the test unless every engine, with every choice of each option and both goal tests, either
 * declines the query or agrees with the plain search. Returns how many answered. */
size_t assert_engines_match_reference(const bfs_space *space, const bfs_query *query,
                                      const char *instance_name);

#endif
