/* The engines and domains that a shared object defines, found without running any of it. */
#ifndef PLUGIN_EXPORTS_H
#define PLUGIN_EXPORTS_H

#include "bfsbench/base.h"

#define EXPORTS_COMMAND "cc -O2 -shared -fPIC $(pkg-config --cflags bfsbench) NAME.c -o NAME.so"

enum {
    EXPORTS_CAPACITY = 64,
    EXPORTS_SYMBOL_CAPACITY = 128
};

typedef struct exported {
    char symbol[EXPORTS_SYMBOL_CAPACITY];
    bool is_engine;
} exported;

typedef struct exports {
    exported items[EXPORTS_CAPACITY]; /* in the order of their symbols */
    size_t count;
} exports;

/* False unless the file is a whole shared object for this interface, with a descriptor. */
bool exports_read(const char *path, exports *found, bfs_error *error);

#endif
