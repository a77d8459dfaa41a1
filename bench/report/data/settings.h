/* Which instances may be taken together.
 *
 * Some parameters only pick an instance from a family: its seed, start, target, goal or case. Every
 * other one is a factor, and a setting is the instances of a group that agree on the factors.
 */
#ifndef REPORT_DATA_SETTINGS_H
#define REPORT_DATA_SETTINGS_H

#include "report/data/results.h"

typedef struct setting {
    const char *name;        /* the factors that tell it from the group's others; may be empty */
    const char *description; /* for a caption: the mode, the domain and all the factors */
    const measured_instance **instances;
    size_t count;
} setting;

typedef struct setting_list {
    setting *items;
    size_t count;
} setting_list;

typedef struct name_list {
    const char **items;
    size_t count;
} name_list;

/* The factors on which the group's instances differ. */
name_list settings_swept(memory_pool *pool, const result_group *group);
bool settings_lists(const name_list *names, const char *name);

/* The factor `on_axis`, unless NULL, may vary within a setting. So may the size of the state space
 * if `sizes_vary`. */
setting_list settings_split(memory_pool *pool, const result_group *group, const char *on_axis,
                            bool sizes_vary);

#endif
