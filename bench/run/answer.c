/* A program answers with one whole number, or with a JSON object of the record's own fields. */
#include "run/answer.h"

#include "bfsbench/result.h"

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

static const struct {
    const char *field;
    bool (*is_sound)(const json_t *value);
} FIGURES[] = {{"states", is_count},
               {"expanded", is_count},
               {"generated", is_count},
               {"layers", is_list_of_counts},
               {"seconds", is_duration}};

static bool take_figures(const json_t *answer, json_t *record) {
    for (size_t i = 0; i < sizeof FIGURES / sizeof *FIGURES; i++) {
        json_t *value = json_object_get(answer, FIGURES[i].field);
        if (value != NULL && !json_is_null(value) &&
            (!FIGURES[i].is_sound(value) ||
             json_object_set(record, FIGURES[i].field, value) != 0)) {
            return false;
        }
    }
    return !is_duration(json_object_get(answer, "seconds")) ||
           json_object_set_new(record, "timing", json_string("reported")) == 0;
}

static bool take_answer(json_t *answer, bfs_mode mode, json_t *record) {
    const char *field = mode == BFS_SOLVE ? "distance" : "states";
    json_t *value = json_is_object(answer) ? json_object_get(answer, field) : answer;
    const bool says_no =
        mode == BFS_SOLVE && (json_is_null(value) || json_integer_value(value) == -1);
    if (!(says_no || is_count(value)) || !take_figures(answer, record)) {
        return false;
    }
    const bfs_status found = mode == BFS_SOLVE ? BFS_SOLVED : BFS_COMPLETE;
    json_t *status = json_string(bfs_status_name(says_no ? BFS_UNREACHABLE : found));
    return json_object_set_new(record, "status", status) == 0 &&
           (says_no || json_object_set(record, field, value) == 0);
}

bool answer_read(FILE *output, bfs_mode mode, json_t *record, bfs_error *error) {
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
