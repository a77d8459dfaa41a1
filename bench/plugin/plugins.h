/* The program's engines and domains: the built-in ones, and those that plug-ins add. */
#ifndef PLUGIN_PLUGINS_H
#define PLUGIN_PLUGINS_H

#include "bfsbench/domain.h"
#include "bfsbench/engine.h"
#include "common/fingerprint.h"

typedef struct plugin {
    char *path; /* absolute */
    fingerprint hash;
} plugin;

/* Adds what the file defines, for the rest of the process. Loading it again changes nothing. */
bool plugin_load(const char *path, bfs_error *error);

/* The built-in ones first, then NULL. */
const bfs_engine *const *plugin_engines(void);
const bfs_domain *const *plugin_domains(void);

/* Where an engine or a domain comes from; NULL if it is built in. */
const plugin *plugin_of(const void *descriptor);

/* The same for an engine as a user writes it, NAME[:key=value,...]. */
const plugin *plugin_of_engine(const char *engine);

/* The hash of a plug-in's file; NULL for NULL. */
static inline const char *plugin_hash(const plugin *source) {
    return source != NULL ? source->hash.text : NULL;
}

/* The plug-ins in the order of their loading; NULL past the last. */
const plugin *plugin_at(size_t position);

#endif
