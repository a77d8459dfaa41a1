/* The keys of an experiment file that say how to search, each with its check. */
#include "run/protocol.h"

#include "bfsbench/search.h"
#include "common/units.h"

#include <string.h>
#include <strings.h>

enum {
    DEFAULT_TIME_LIMIT = 60,
    MOST_REPETITIONS = 1000,
    MOST_THREADS = 4096
};

protocol protocol_default(void) {
    return (protocol){
        .repetitions = 1, .time_limit = DEFAULT_TIME_LIMIT, .threads = 1, .mode = BFS_SOLVE};
}

static bool check_engine(protocol *rules, const char *value, bfs_error *error) {
    (void)rules;
    return bfs_engine_check(value, NULL, error);
}

static bool set_repetitions(protocol *rules, const char *value, bfs_error *error) {
    return units_parse_count(value, 1, MOST_REPETITIONS, &rules->repetitions, error);
}

static bool set_time_limit(protocol *rules, const char *value, bfs_error *error) {
    return units_parse_duration(value, &rules->time_limit, error);
}

static bool set_memory_limit(protocol *rules, const char *value, bfs_error *error) {
    return units_parse_bytes(value, &rules->memory_limit, error);
}

static bool set_threads(protocol *rules, const char *value, bfs_error *error) {
    uint64_t threads = 0;
    const bool parsed = units_parse_count(value, 1, MOST_THREADS, &threads, error);
    rules->threads = (unsigned)threads;
    return parsed;
}

static bool set_mode(protocol *rules, const char *value, bfs_error *error) {
    rules->mode = strcasecmp(value, "explore") == 0 ? BFS_EXPLORE : BFS_SOLVE;
    return strcasecmp(value, protocol_mode_name(rules)) == 0 ||
           bfs_fail(error, BFS_FAULT_INPUT, "'%s' is no mode; write solve or explore", value);
}

static bool set_max_depth(protocol *rules, const char *value, bfs_error *error) {
    rules->has_max_depth = true;
    return units_parse_count(value, 0, INT64_MAX, &rules->max_depth, error);
}

static bool set_picture(protocol *rules, const char *value, bfs_error *error) {
    rules->wants_picture = strcasecmp(value, "yes") == 0;
    return rules->wants_picture || strcasecmp(value, "no") == 0 ||
           bfs_fail(error, BFS_FAULT_INPUT, "'%s' is neither yes nor no", value);
}

typedef struct key_rule {
    const char *key;
    bool (*take)(protocol *rules, const char *value, bfs_error *error);
} key_rule;

static const key_rule KEY_RULES[] = {
    {"engines", check_engine},
    {"repetitions", set_repetitions},
    {"time-limit", set_time_limit},
    {"memory-limit", set_memory_limit},
    {"threads", set_threads},
    {"mode", set_mode},
    {"max-depth", set_max_depth},
    {"picture", set_picture},
    {NULL, NULL},
};

const char *protocol_key(size_t index) {
    return KEY_RULES[index].key;
}

static const key_rule *find_rule(const char *key) {
    const key_rule *rule = KEY_RULES;
    while (rule->key != NULL && strcmp(rule->key, key) != 0) {
        rule++;
    }
    return rule;
}

bool protocol_has_key(const char *key) {
    return find_rule(key)->key != NULL;
}

bool protocol_set(protocol *rules, const outline_entry *entry, bfs_error *error) {
    const size_t count = json_array_size(entry->values);
    if (strcmp(entry->key, "engines") == 0) {
        rules->engines = entry->values;
    } else if (count > 1) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "'%s' takes one value, without spaces; write a section for each",
                        entry->key);
    }
    for (size_t i = 0; i < count; i++) {
        const char *value = json_string_value(json_array_get(entry->values, i));
        if (!find_rule(entry->key)->take(rules, value, error)) {
            const bfs_error cause = *error;
            return bfs_fail(error, cause.fault, "%s: %s", entry->key, cause.message);
        }
    }
    return true;
}

const char *protocol_mode_name(const protocol *rules) {
    return rules->mode == BFS_EXPLORE ? "explore" : "solve";
}

uint64_t protocol_run_count(const protocol *rules) {
    return json_array_size(rules->engines) * rules->repetitions;
}
