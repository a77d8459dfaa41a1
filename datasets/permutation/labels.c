/* Lines of the form `name = value` that stand for an option in a file. */
#include "permutation/labels.h"

#include <inttypes.h>

bool bfs_begins_with_label(bfs_span line, const char *labels) {
    bfs_span name;
    if (!bfs_next_label(&line, &name)) {
        return false;
    }
    bfs_span rest = bfs_span_of(labels);
    bfs_span label;
    while (bfs_next_token(&rest, &label)) {
        if (bfs_span_is(name, bfs_excerpt_of(label).text)) {
            return true;
        }
    }
    return false;
}

/* Empty unless there is exactly one. */
static bfs_span only_token(bfs_span rest) {
    bfs_span token;
    bfs_span more;
    bfs_next_token(&rest, &token);
    return bfs_next_token(&rest, &more) ? bfs_span_of("") : token;
}

static bool is_overridden(const bfs_text *text, const char *option, bool differs) {
    const bool is_given = bfs_get_text(text->loader, option) != NULL;
    if (is_given && differs) {
        bfs_remark_at(text->loader, text->line_number, "--%s takes the place of this line", option);
    }
    return is_given;
}

bool bfs_read_labelled_number(const bfs_text *text, const char *option, bfs_span rest,
                              uint64_t least, uint64_t most, uint64_t *value) {
    uint64_t number = 0;
    if (!bfs_span_to_integer(only_token(rest), &number) || number < least || number > most) {
        return bfs_refuse_at(text->loader, text->line_number,
                             "%s takes one whole number from %" PRIu64 " to %" PRIu64
                             ", on a line of its own",
                             option, least, most);
    }
    *value = is_overridden(text, option, number != *value) ? *value : number;
    return true;
}

bool bfs_read_labelled_choice(const bfs_text *text, const char *option, bfs_span rest,
                              const char *choices, bool *value) {
    const bfs_option declared = {option, choices, NULL};
    const int choice = bfs_option_choice(&declared, bfs_excerpt_of(only_token(rest)).text);
    if (choice < 0) {
        return bfs_refuse_at(text->loader, text->line_number, "%s takes %s, on a line of its own",
                             option, choices);
    }
    *value = is_overridden(text, option, (choice == 1) != *value) ? *value : choice == 1;
    return true;
}
