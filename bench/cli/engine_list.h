/* The engines that search each case: the one of `--engine`, or those of `--engines`. */
#ifndef CLI_ENGINE_LIST_H
#define CLI_ENGINE_LIST_H

#include "bfsbench/search.h"

enum {
    CLI_MOST_ENGINES = 64
};

typedef struct cli_engine {
    char requested[BFS_ENGINE_NAME_CAPACITY]; /* as the user wrote it */
    char name[BFS_ENGINE_NAME_CAPACITY];      /* what is run, as results spell it */
    bool is_optional; /* it comes from `all`, and is left out of a case that it cannot run */
} cli_engine;

typedef struct cli_engine_list {
    cli_engine items[CLI_MOST_ENGINES];
    size_t count;
} cli_engine_list;

/* Appends NAME[:key=value,...]. False if there is no such engine, or the list has it already. */
bool cli_engine_list_add(cli_engine_list *list, const char *engine, bfs_error *error);

/* Appends the engines that `text` names, with spaces between them. `all` stands for every engine
 * that works in the memory of one process, and is not named beside it. */
bool cli_engine_list_read(cli_engine_list *list, const char *text, bfs_error *error);

#endif
