/* Which instances may be taken together.
 *
 * Some parameters only pick an instance from a family: its seed, start, target, goal or case, and
 * its file in a benchmark set. Every other one is a factor, and a setting is the instances of a
 * group that agree on the factors.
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

/* The factors on which the group's instances differ. */
name_list settings_swept(memory_pool *pool, const result_group *group);

/* Whether the factor more than doubles the size of the state space, the others being held. */
bool settings_sets_size(memory_pool *pool, const result_group *group, const char *factor);

/* The swept options that do so. Files are a sample, whatever their sizes. */
name_list settings_sizing(memory_pool *pool, const result_group *group);
bool settings_names_file(const char *parameter);

/* "dead-fraction 0.1, wheels 4": the run's values for those factors. */
const char *settings_spell(memory_pool *pool, const stored_run *run, const name_list *factors);

/* A setting for each size of a sweep over sizes; otherwise one, with an empty name. */
setting_list settings_by_size(memory_pool *pool, const result_group *group);

/* The factor `on_axis`, unless NULL, may vary within a setting. So may the size of the state space
 * if `sizes_vary`. Settings come in the order of the experiment file. */
setting_list settings_split(memory_pool *pool, const result_group *group, const char *on_axis,
                            bool sizes_vary);

#endif
