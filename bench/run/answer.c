/* A program answers with one whole number, or with a JSON object of the record's own fields. */
#include "run/answer.h"

#include <stdlib.h>
#include <string.h>

char *answer_last_line(FILE *output) {
    char *last = NULL;
    char *line = NULL;
    size_t capacity = 0;
    rewind(output);
    while (getline(&line, &capacity, output) > 0) {
        line[strcspn(line, "\r\n")] = '\0';
        if (line[strspn(line, " \t")] != '\0') {
            free(last);
            last = strdup(line);
        }
    }
    free(line);
    return last;
}

static bool is_count(const json_t *value) {
    return json_is_integer(value) && json_integer_value(value) >= 0;
}

static bool is_list_of_counts(const json_t *value) {
    bool is_sound = json_is_array(value);
    for (size_t i = 0; is_sound && i < json_array_size(value); i++) {
        is_sound = is_count(json_array_get(value, i));
    }
    return is_sound;
}

static bool is_duration(const json_t *value) {
    return json_is_number(value) && json_number_value(value) > 0;
}

/* A figure may be left out or null. */
static bool take_figure(const json_t *answer, bool (*is_sound)(const json_t *value),
                        run_record *record, void *member) {
    json_t *value = json_object_get(answer, record_field_name(record, member));
    if (is_sound(value)) {
        record_set(record, member, json_incref(value));
        return true;
    }
    return value == NULL || json_is_null(value);
}

static bool take_figures(const json_t *answer, run_record *record) {
    const bool is_sound = take_figure(answer, is_count, record, &record->states) &&
                          take_figure(answer, is_count, record, &record->expanded) &&
                          take_figure(answer, is_count, record, &record->generated) &&
                          take_figure(answer, is_list_of_counts, record, &record->layers) &&
                          take_figure(answer, is_duration, record, &record->seconds);
    if (is_sound &&
        is_duration(json_object_get(answer, record_field_name(record, &record->seconds)))) {
        record->timing = "reported";
    }
    return is_sound;
}

static bool take_answer(json_t *answer, bfs_mode mode, run_record *record) {
    record_count *member = mode == BFS_SOLVE ? &record->distance : &record->states;
    const json_t *value = json_is_object(answer)
                              ? json_object_get(answer, record_field_name(record, member))
                              : answer;
    const bool says_no =
        mode == BFS_SOLVE && (json_is_null(value) || json_integer_value(value) == -1);
    if (!(says_no || is_count(value)) || !take_figures(answer, record)) {
        return false;
    }
    const bfs_status found = mode == BFS_SOLVE ? BFS_SOLVED : BFS_COMPLETE;
    record->status = says_no ? BFS_UNREACHABLE : found;
    *member = record_count_or_null(!says_no, (uint64_t)json_integer_value(value));
    return true;
}

bool answer_read(FILE *output, bfs_mode mode, run_record *record, bfs_error *error) {
    char *line = answer_last_line(output);
    json_t *answer = json_loads(line != NULL ? line : "", JSON_DECODE_ANY, NULL);
    const bool is_read =
        take_answer(answer, mode, record) ||
        bfs_fail(error, BFS_FAULT_OTHER,
                 "its last line is '%.80s', and should be %s, or a JSON object with that",
                 line != NULL ? line : "",
                 mode == BFS_SOLVE ? "the distance or -1" : "the number of states");
    json_decref(answer);
    free(line);
    return is_read;
}
