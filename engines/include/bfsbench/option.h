/* Options of engines and domains: declared once, then checked and shown from that declaration. */
#ifndef BFSBENCH_OPTION_H
#define BFSBENCH_OPTION_H

#include "bfsbench/base.h"

BFS_BEGIN_DECLARATIONS

/* Tables of options end with an entry whose name is NULL. */
typedef struct bfs_option {
    const char *name; /* without dashes: "dead-fraction" */
    /* What it takes: a placeholder ("RxC"); choices, the default first ("smaller|alternate"); or
     * NULL for a flag, whose setting is "yes" or "no". */
    const char *takes;
    const char *help;
} bfs_option;

typedef struct bfs_setting {
    const char *name;
    const char *value;
} bfs_setting;

/* NULL when the table, which may itself be NULL, has no such option. */
const bfs_option *bfs_option_find(const bfs_option *options, const char *name);

bool bfs_option_has_choices(const bfs_option *option);

/* The position of `value` among the option's choices, in either letter case, or -1. */
int bfs_option_choice(const bfs_option *option, const char *value);

BFS_END_DECLARATIONS

#endif
