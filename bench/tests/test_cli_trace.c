/* `--trace`, against a plain search of a lock that writes its own trace, and against records. */
#include "tests/command_records.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    CODES = 1000,
    SHOWN = 200
};

static const struct variant {
    const char *engine;
    bool has_two_sides;
    bool alternates;
    bool waits; /* with the goal test */
} VARIANTS[] = {
    {"list", false, false, false},
    {"list:queue=malloc,goal-test=expand", false, false, true},
    {"ring:goal-test=expand", false, false, true},
    {"array", false, false, false},
    {"bitset", false, false, false},
    {"bidir", true, false, false},
    {"bidir:policy=alternate", true, true, false},
    {"bidir:goal-test=expand", true, false, true},
    {"bidir:policy=alternate,goal-test=expand", true, true, true},
};
static const size_t VARIANT_COUNT = sizeof VARIANTS / sizeof *VARIANTS;

#define DEAD_ENDS "001,010,122,124,133,113,023"

typedef struct plain_side {
    int queue[CODES];
    int reached[CODES]; /* the depth plus one */
    int head;
    int tail;
} plain_side;

typedef struct plain_search {
    plain_side sides[2];
    bool waits;
    int steps;
    int end;
    FILE *out;
} plain_search;

static void add(plain_side *own, int code, int depth) {
    own->queue[own->tail++] = code;
    own->reached[code] = depth + 1;
}

static bool is_dead(int code) {
    char name[16];
    (void)snprintf(name, sizeof name, "%03d", code);
    return strstr(DEAD_ENDS, name) != NULL;
}

/* Each wheel from the left, up and then down. */
static int turn(int code, int move) {
    static const int units[] = {100, 10, 1};
    const int digit = code / units[move / 2] % 10;
    return code + ((digit + (move % 2 == 0 ? 1 : 9)) % 10 - digit) * units[move / 2];
}

static void expand(plain_search *search, plain_side *own, const plain_side *other) {
    const int parent = own->queue[own->head++];
    const int first = own->tail;
    for (int move = 0; move < 6 && search->end < 0; move++) {
        const int child = turn(parent, move);
        if (!is_dead(child) && own->reached[child] == 0) {
            add(own, child, own->reached[parent]);
            search->end = !search->waits && other->reached[child] > 0 ? child : -1;
        }
    }
    if (++search->steps > SHOWN) {
        return;
    }
    fprintf(search->out, "  %4d  %5d  %03d      -> ", search->steps, own->reached[parent] - 1,
            parent);
    for (int place = first; place < own->tail; place++) {
        fprintf(search->out, "%s%03d", place > first ? " | " : "", own->queue[place]);
    }
    fputs(first == own->tail ? "(nothing new)\n" : "\n", search->out);
}

static int frontier(const plain_side *own) {
    return own->tail - own->head;
}

static void expand_layer(plain_search *search, int side, bool names_side) {
    plain_side *own = &search->sides[side];
    const plain_side *other = &search->sides[1 - side];
    for (int left = frontier(own); left > 0 && search->end < 0; left--) {
        if (search->waits && other->reached[own->queue[own->head]] > 0) {
            search->end = own->queue[own->head];
            return;
        }
        if (names_side && search->steps < SHOWN) {
            fprintf(search->out, "  %s (frontiers: %d forward, %d backward)\n",
                    side == 0 ? "forward from the start" : "backward from the goal",
                    frontier(&search->sides[0]), frontier(&search->sides[1]));
        }
        names_side = false;
        expand(search, own, other);
    }
}

static void write_end(const plain_search *search, bool has_two_sides) {
    const int hidden = search->steps - SHOWN;
    if (hidden > 0) {
        fprintf(search->out, "   ...  %d more expansions, %d in all\n", hidden, search->steps);
    }
    const int depth = search->sides[0].reached[search->end] - 1;
    fprintf(search->out, "  %s at %03d, %d move%s from the start",
            has_two_sides ? "the sides meet" : "the goal is reached", search->end, depth,
            depth == 1 ? "" : "s");
    if (has_two_sides) {
        fprintf(search->out, " and %d from the goal", search->sides[1].reached[search->end] - 1);
    }
    fputs("\n\n", search->out);
}

static char *plain_trace(const struct variant *variant, int target) {
    char *text = NULL;
    size_t length = 0;
    plain_search search = {
        .waits = variant->waits, .end = -1, .out = open_memstream(&text, &length)};
    add(&search.sides[0], 0, 0);
    add(&search.sides[1], target, 0);
    fputs("and queues\n", search.out);
    for (int earlier = 1; search.end < 0;) {
        const int smaller = frontier(&search.sides[1]) < frontier(&search.sides[0]);
        const int side = !variant->has_two_sides ? 0 : variant->alternates ? 1 - earlier : smaller;
        expand_layer(&search, side, variant->has_two_sides && side != earlier);
        earlier = side;
    }
    write_end(&search, variant->has_two_sides);
    assert_int_equal(fclose(search.out), 0);
    return text;
}

static command_result run_traced(const char *command, const char *engine) {
    char line[512];
    (void)snprintf(line, sizeof line, "%s --engine %s --trace --json", command, engine);
    return command_run_shell(NULL, line);
}

static void the_trace_is_that_of_a_plain_search(void **state) {
    (void)state;
    const int targets[] = {100, 11, 123, 555};
    for (size_t index = 0; index < VARIANT_COUNT * sizeof targets / sizeof *targets; index++) {
        const struct variant *variant = &VARIANTS[index % VARIANT_COUNT];
        const int target = targets[index / VARIANT_COUNT];
        char command[128];
        (void)snprintf(command, sizeof command,
                       "bfsbench solve lock --deadends " DEAD_ENDS " --target %03d", target);
        command_result result = run_traced(command, variant->engine);
        char *expected = plain_trace(variant, target);
        assert_status(&result, 0);
        assert_contains(result.err, expected);
        free(expected);
        command_release(&result);
    }
}

static void assert_count(const json_t *record, const char *field, json_int_t count) {
    assert_int_equal(json_integer_value(json_object_get(record, field)), count);
}

static void assert_trace_fits_record(const command_result *result) {
    json_int_t counts[2] = {0};
    bool is_backward = false;
    for (const char *line = result->err; *line != '\0'; line += strcspn(line, "\n") + 1) {
        if (memmem(line, strcspn(line, "\n"), "(frontiers", strlen("(frontiers")) != NULL) {
            is_backward = line[2] == 'b';
        }
        counts[is_backward] += memmem(line, strcspn(line, "\n"), " -> ", strlen(" -> ")) != NULL;
    }
    json_t *record = parse_record(result->out);
    assert_count(record, "expanded", counts[0] + counts[1]);
    assert_count(record, "expanded_backward", counts[1]);
    json_decref(record);
}

static void its_expansions_number_those_of_the_record(void **state) {
    (void)state;
    const char *const commands[] = {
        "bfsbench solve sliding --size 2x3 --start '4 1 2 5 0 3'",
        "bfsbench solve sliding --size 2x3 --start '4 1 2 5 0 3' --max-depth 5",
        "bfsbench solve sliding --size 2x3 --start '4 1 2 5 0 3' --max-depth 3",
        "bfsbench solve sliding --size 2x3 --start '1 2 3 5 4 0'",
        "bfsbench solve lock --target 0000",
        "bfsbench solve lock --target 55 --deadends 45,65,54,56",
        "bfsbench solve lock --target 55 --deadends 00",
        "bfsbench solve graph --kronecker 7 --directed --depth 3 --seed 1",
        "printf 'S..#.G\\nS....G\\n' | bfsbench solve maze -",
        "bfsbench explore hanoi --discs 3",
    };
    for (size_t index = 0; index < VARIANT_COUNT * sizeof commands / sizeof *commands; index++) {
        const struct variant *variant = &VARIANTS[index % VARIANT_COUNT];
        const char *command = commands[index / VARIANT_COUNT];
        command_result result = run_traced(command, variant->engine);
        assert_status(&result,
                      variant->has_two_sides && strstr(command, "explore") != NULL ? 2 : 0);
        assert_trace_fits_record(&result);
        command_release(&result);
    }
}

/* The last layer queues nothing, so no visitor learns whose it is: the policy decides. */
static void a_layer_that_queues_nothing_has_its_side(void **state) {
    (void)state;
    const char *const command =
        "printf '1 2\\n3 4\\n' | bfsbench solve graph - --directed --from 1 --to 3";
    command_result result = run_traced(command, "bidir");
    assert_contains(result.err, "-> 2\n     2      1  2        -> (nothing new)\n  one side's");
    command_release(&result);
    result = run_traced(command, "bidir:policy=alternate");
    assert_contains(result.err, "1 backward)\n     2      0  3        -> (nothing new)\n");
    command_release(&result);
}

static void a_huge_search_or_hub_is_shortened(void **state) {
    (void)state;
    command_result result =
        run_traced("bfsbench explore lock --wheels 12 --memory-limit 1M", "auto");
    assert_status(&result, 3);
    assert_contains(result.err, "trace of ring\n");
    assert_contains(result.err, "\n   200  ");
    assert_lacks(result.err, "\n   201  ");
    assert_contains(result.err, " in all\n  the search is stopped (memout)\n");
    command_release(&result);
    result = run_traced("seq 100 | sed 's/^/0 /' | bfsbench explore graph - --from 0", "list");
    assert_contains(result.err, " | 39 | 40 | (and 60 more)\n     2      1  1 ");
    command_release(&result);
}

static void strategies_stand_side_by_side(void **state) {
    (void)state;
    command_result result = command_run_shell(
        NULL, "bfsbench solve lock --target 3 --engines 'list ring bidir wave' --trace");
    assert_status(&result, 0);
    assert_contains(result.out, "\ntrace of list\n");
    assert_contains(result.out, "\ntrace of ring: the same as that of list\n");
    assert_contains(result.out, "\ntrace of bidir\n");
    assert_contains(result.out, "\ncannot be traced: wave\n");
    assert_string_equal(result.err, "");
    command_release(&result);
    assert_prints("bfsbench solve lock --target 3 --engines all --trace --brief", 0, "3\n");
    assert_prints("bfsbench explore lock --wheels 1 --trace --farthest -", 0, "5\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_trace_is_that_of_a_plain_search),
        cmocka_unit_test(its_expansions_number_those_of_the_record),
        cmocka_unit_test(a_layer_that_queues_nothing_has_its_side),
        cmocka_unit_test(a_huge_search_or_hub_is_shortened),
        cmocka_unit_test(strategies_stand_side_by_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
