/* What an engine's name, NAME[:key=value,...], says about it. */
#ifndef REPORT_DATA_ENGINE_NAME_H
#define REPORT_DATA_ENGINE_NAME_H

#include "common/names.h"

enum {
    ENGINE_FAMILY_COUNT = 10
};

/* The place of the engine, without its options, among list, ring, array, bitset, frontier,
 * parallel, dirop, bidir, wave and auto; ENGINE_FAMILY_COUNT for any other. */
size_t engine_family(const char *engine);

/* From the plainest engine to the most tuned, each before its variants; then others, by name. */
int engine_compare(const char *left, const char *right);

/* NULL if the name does not spell the option out. */
const char *engine_option(memory_pool *pool, const char *engine, const char *key);
name_list engine_option_keys(memory_pool *pool, const char *engine);

/* What an option, or "threads", is when it is not spelt out: "default" unless the engine declares
 * it, and NULL if the engine has no such option. */
const char *engine_default(memory_pool *pool, const char *engine, const char *key);

const char *engine_with(memory_pool *pool, const char *engine, const char *key, const char *value);
const char *engine_without(memory_pool *pool, const char *engine, const name_list *keys);

#endif
