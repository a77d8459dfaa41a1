/* What the machine, and the control groups around this process, leave for a search. */
#include "core/machine.h"

#include "bfsbench/search.h"

#include <limits.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

typedef struct cgroup_version {
    const char *controller; /* how /proc/self/cgroup introduces the group's path */
    const char *mount;
    const char *limit_file;
    const char *usage_file;
    const char *cache_key; /* in memory.stat: file cache, which the kernel gives back on demand */
} cgroup_version;

static const cgroup_version cgroup_versions[] = {
    {"0::", "/sys/fs/cgroup", "memory.max", "memory.current", "inactive_file "},
    {":memory:", "/sys/fs/cgroup/memory", "memory.limit_in_bytes", "memory.usage_in_bytes",
     "total_inactive_file "},
};

/* Copies what follows `key` on the first line that has it. */
static bool read_after(const char *folder, const char *name, const char *key, char *rest) {
    char line[PATH_MAX];
    if (snprintf(line, sizeof line, "%s/%s", folder, name) >= (int)sizeof line) {
        return false;
    }
    FILE *file = fopen(line, "re");
    if (file == NULL) {
        return false;
    }
    const char *found = NULL;
    while (found == NULL && fgets(line, sizeof line, file) != NULL) {
        line[strcspn(line, "\n")] = '\0';
        found = strstr(line, key);
    }
    (void)fclose(file);
    return found != NULL && snprintf(rest, PATH_MAX, "%s", found + strlen(key)) >= 0;
}

static uint64_t read_number(const char *folder, const char *name, const char *key,
                            uint64_t otherwise) {
    char text[PATH_MAX];
    if (!read_after(folder, name, key, text)) {
        return otherwise;
    }
    char *end = NULL;
    const uint64_t number = strtoull(text, &end, 10);
    return end == text ? otherwise : number;
}

static uint64_t free_in_group(const char *folder, const cgroup_version *version) {
    const uint64_t limit = read_number(folder, version->limit_file, "", UINT64_MAX);
    const uint64_t usage = read_number(folder, version->usage_file, "", 0);
    const uint64_t cache = read_number(folder, "memory.stat", version->cache_key, 0);
    const uint64_t used = usage > cache ? usage - cache : 0;
    return limit > used ? limit - used : 1;
}

/* A limit on any enclosing group binds too, so this walks up to the mount. */
static uint64_t free_in_groups(const char *root, const cgroup_version *version) {
    char group[PATH_MAX];
    uint64_t least = UINT64_MAX;
    bool more = read_after(root, "proc/self/cgroup", version->controller, group);
    while (more) {
        char folder[PATH_MAX];
        if (snprintf(folder, sizeof folder, "%s%s%s", root, version->mount, group) < PATH_MAX) {
            const uint64_t bytes = free_in_group(folder, version);
            least = bytes < least ? bytes : least;
        }
        char *last_slash = strrchr(group, '/');
        more = last_slash != NULL;
        if (more) {
            *last_slash = '\0';
        }
    }
    return least;
}

uint64_t bfs_available_memory_under(const char *root) {
    const uint64_t installed = (uint64_t)sysconf(_SC_PHYS_PAGES) * (uint64_t)sysconf(_SC_PAGESIZE);
    uint64_t least = read_number(root, "proc/meminfo", "MemAvailable:", installed / 1024) * 1024;
    for (size_t index = 0; index < sizeof cgroup_versions / sizeof *cgroup_versions; index++) {
        const uint64_t bytes = free_in_groups(root, &cgroup_versions[index]);
        least = bytes < least ? bytes : least;
    }
    return least;
}

uint64_t bfs_available_memory(void) {
    return bfs_available_memory_under("");
}

unsigned bfs_available_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
        return (unsigned)CPU_COUNT(&allowed);
    }
#endif
    const long online = sysconf(_SC_NPROCESSORS_ONLN);
    return online > 0 ? (unsigned)online : 1;
}
