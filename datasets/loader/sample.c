/* Loading from one line of settings: `size=2x3 start="4 1 2 5 0 3" unsolvable`. */
#include "loader/state.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Cuts the first setting out of `text` and returns what follows it. A bare name is a flag. */
static char *cut_setting(char *text, bfs_setting *setting) {
    char *end = text + strcspn(text, "= ");
    *setting = (bfs_setting){text, "yes"};
    if (*end == '=') {
        *end++ = '\0';
        const bool is_quoted = *end == '"';
        char *value = is_quoted ? end + 1 : end;
        setting->value = value;
        end = value + strcspn(value, is_quoted ? "\"" : " ");
    }
    if (*end != '\0') {
        *end++ = '\0';
    }
    return end + strspn(end, " ");
}

/* The seed is added unless the text has its own. */
static size_t cut_settings(char *text, const char *seed, bfs_setting *settings) {
    size_t count = 0;
    bool has_seed = false;
    for (text += strspn(text, " "); *text != '\0'; count++) {
        text = cut_setting(text, &settings[count]);
        has_seed = has_seed || strcmp(settings[count].name, "seed") == 0;
    }
    if (!has_seed) {
        settings[count++] = (bfs_setting){"seed", seed};
    }
    return count;
}

bool bfs_load_sample(const bfs_domain *domain, const char *sample, uint64_t seed,
                     const bfs_request *request, bfs_error *error) {
    char seed_text[sizeof "18446744073709551615"];
    (void)snprintf(seed_text, sizeof seed_text, "%" PRIu64, seed);
    char *text = strdup(sample);
    bfs_setting *settings = calloc(strlen(sample) + 1, sizeof *settings);
    bfs_request own;
    bool is_loaded = false;
    if (text == NULL || settings == NULL) {
        bfs_fail(error, BFS_FAULT_LIMIT, "out of memory while loading a sample");
    } else if (bfs_adopt_request(&own, request, error)) {
        own.size = sizeof own;
        own.settings = settings;
        own.setting_count = cut_settings(text, seed_text, settings);
        is_loaded = bfs_load(domain, &own, error);
    }
    free(settings);
    free(text);
    return is_loaded;
}
