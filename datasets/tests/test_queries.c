/* --queries for graphs and word lists. Distances along a chain are read off by hand, and the
 * neighbours of a start are checked by comparing it with every word. */
#include "tests/loading.h"

#include "bfsbench/random.h"

#include <stdlib.h>
#include <string.h>
#include <unistd.h>

extern const bfs_domain bfs_domain_graph;
extern const bfs_domain bfs_domain_words;

#define CHAIN "1 2\n2 3\n3 4\n5 6\n"
#define CITIES "Oslo,Bergen\nBergen,New York\nNew York,\"Paris, Texas\"\n"
#define WORDS "hot\ndot\ndog\nlot\nlog\ncog\n"

static trial_outcome ask(trial setup, const char *queries) {
    char path[] = "/tmp/bfsbench-queries-XXXXXX";
    FILE *out = fdopen(mkstemp(path), "w");
    assert_non_null(out);
    fputs(queries, out);
    assert_int_equal(fclose(out), 0);
    char options[256];
    (void)snprintf(options, sizeof options, "queries=%s|%s", path,
                   setup.options != NULL ? setup.options : "");
    setup.options = options;
    const trial_outcome outcome = trial_search(setup);
    assert_int_equal(unlink(path), 0);
    return outcome;
}

static void expect_all(trial setup, const char *queries, const char *answers) {
    const trial_outcome outcome = ask(setup, queries);
    assert_string_equal(outcome.is_loaded ? outcome.answers : outcome.error.message, answers);
}

static void reads_the_forms_that_people_save(void **state) {
    (void)state;
    static const char *const forms[] = {
        "1 4\n3 2\n1 6\n",
        "\xef\xbb\xbf\"1\";\"4\"\r\n\r\n# easy\r\n3;2;\r\n1.0;06",
        "Queries of last Monday\n1\t4\n3\t2\n1\t6\n",
        "My queries\nSource,Target\n1,4\n3,2\n1,6\n",
        "id,to,from,note\n7,4,1,far\n8,2,3\n9,6,1,cut off\n",
    };
    for (size_t i = 0; i < COUNT_OF(forms); i++) {
        expect_all((trial){.domain = &bfs_domain_graph, .text = CHAIN}, forms[i], "3 1 -1");
    }
    expect_all((trial){.domain = &bfs_domain_graph, .text = CITIES},
               "Oslo,New York\nOslo \"Paris, Texas\"\nNew York\tParis, Texas\n", "2 3 1");
}

static void exploring_needs_only_a_source(void **state) {
    (void)state;
    trial setup = {.domain = &bfs_domain_graph, .text = CHAIN, .request.mode = BFS_EXPLORE};
    expect_all(setup, "1\n5 1\n", "4 2");
    expect_all(setup, "source\n6\n", "2");
    setup.text = CITIES;
    expect_all(setup, "New York\n", "4");
    setup.domain = &bfs_domain_words;
    setup.text = WORDS;
    expect_all(setup, "hit\nhot\nxyz\n", "7 6 1");
}

static void a_bad_line_comes_after_the_answers_before_it(void **state) {
    (void)state;
    static const char *const faults[][3] = {
        {"1 4\n1 9\n2 3\n", "3", ":2: '9' is not in the graph"},
        {"1 4\n\n2\n", "3", ":3: '2' has no target"},
        {"1 4\n,2\n", "3", ":2: ',2' has no source"},
        {"1 4\n1 2 3\n", "3", ":2: '1 2 3' is more than a source and a target"},
        {"9 8\n1 4\n", "", ":1: '9' is not in the graph"},
        {"from,to\n", "", ":1: found no query"},
    };
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        const trial_outcome outcome =
            ask((trial){.domain = &bfs_domain_graph, .text = CHAIN}, faults[i][0]);
        assert_false(outcome.is_loaded);
        assert_string_equal(outcome.answers, faults[i][1]);
        expect_part(outcome.error.message, "bfsbench-queries-");
        expect_part(outcome.error.message, faults[i][2]);
    }
}

static void refuses_what_does_not_go_with_it(void **state) {
    (void)state;
    static const trial_row rows[] = {
        {"queries=q|from=hit", WORDS, "--from and --queries do not go together"},
        {"queries=q|depth=2", WORDS, "--depth and --queries do not go together"},
        {"queries=q", NULL, "--queries needs a list"},
        {"queries=q", "[\"a\"]\n[\"b\"]\n", "--queries needs one list"},
    };
    expect_refusals(&bfs_domain_words, rows, COUNT_OF(rows));
}

static void a_generated_graph_names_its_cases(void **state) {
    (void)state;
    const trial setup = {.domain = &bfs_domain_graph, .options = "kronecker=4|case=2"};
    const trial_outcome outcome = ask(setup, "1 2\n3 3\n4 5\n");
    assert_string_equal(outcome.answers, "0");
    expect_part(outcome.name, "case=2 kronecker=4 queries=bfsbench-queries-");
    expect_part(outcome.arguments, "--case 2 --kronecker 4 --queries /tmp/");
}

static void an_unlisted_start_is_gone_after_its_case(void **state) {
    (void)state;
    expect_all((trial){.domain = &bfs_domain_words, .text = WORDS},
               "hit cog\nhot hit\nHIT hit\ncot hit\ncot log\nhot cog\n", "4 -1 0 -1 2 3");
}

enum {
    LISTED = 12,
    LONGEST = 4
};

static bool is_one_edit(const char *one, const char *other) {
    while (*one != '\0' && *one == *other) {
        one++;
        other++;
    }
    return (*one != '\0' && strcmp(one + 1, other) == 0) ||
           (*other != '\0' && strcmp(one, other + 1) == 0) ||
           (*one != '\0' && *other != '\0' && strcmp(one + 1, other + 1) == 0);
}

static void draw_word(bfs_random *random, char *word) {
    const size_t length = 1 + bfs_random_below(random, LONGEST);
    for (size_t position = 0; position < length; position++) {
        word[position] = "ab"[bfs_random_below(random, 2)];
    }
    word[length] = '\0';
}

/* A word counts once, however often it is listed. */
static uint64_t count_neighbours(char (*words)[LONGEST + 1], const char *start) {
    uint64_t count = 0;
    for (size_t word = 0; word < LISTED; word++) {
        size_t first = 0;
        while (strcmp(words[first], words[word]) != 0) {
            first++;
        }
        count += first == word && is_one_edit(start, words[word]);
    }
    return count;
}

static void every_start_has_its_true_neighbours(void **state) {
    (void)state;
    bfs_random random = {1};
    for (unsigned round = 0; round < 200; round++) {
        char words[LISTED + 1][LONGEST + 1];
        char text[LISTED * (LONGEST + 1) + 1];
        for (size_t word = 0, used = 0; word < LISTED; word++) {
            draw_word(&random, words[word]);
            used += (size_t)snprintf(text + used, sizeof text - used, "%s\n", words[word]);
        }
        draw_word(&random, words[LISTED]);
        char queries[32];
        (void)snprintf(queries, sizeof queries, "abc\n%s\n", words[LISTED]);
        const trial setup = {.domain = &bfs_domain_words,
                             .options = "edits=all",
                             .text = text,
                             .request.mode = BFS_EXPLORE};
        assert_int_equal(ask(setup, queries).start_degree, count_neighbours(words, words[LISTED]));
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_the_forms_that_people_save),
        cmocka_unit_test(exploring_needs_only_a_source),
        cmocka_unit_test(a_bad_line_comes_after_the_answers_before_it),
        cmocka_unit_test(refuses_what_does_not_go_with_it),
        cmocka_unit_test(a_generated_graph_names_its_cases),
        cmocka_unit_test(an_unlisted_start_is_gone_after_its_case),
        cmocka_unit_test(every_start_has_its_true_neighbours),
    };
    return cmocka_run_group_tests_name("queries", tests, NULL, NULL);
}
