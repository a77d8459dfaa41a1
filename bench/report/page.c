/* Writes the page: summary, figures, definitions, and the longer tables. */
#include "report/page.h"

#include "report/tables/runs_table.h"
#include "report/text/escape.h"

#include <string.h>

static const char HEAD[] =
    "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n"
    "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n"
    "<title>bfsbench report</title>\n<style>\n"
    "body { font: 15px/1.45 system-ui, sans-serif; color: #111; background: white;\n"
    "       max-width: 66em; margin: 2em auto; padding: 0 1em; }\n"
    "table { border-collapse: collapse; display: block; overflow-x: auto; font-size: 0.87em; }\n"
    "th, td { padding: 0.15em 0.6em; text-align: left; vertical-align: top; }\n"
    "thead th { border-bottom: 1px solid #111; }\n"
    ".number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }\n"
    ".section { background: #eee; }\n"
    "figure { display: inline-block; vertical-align: top; width: 30em; max-width: 100%;\n"
    "         margin: 0 2em 2em 0; break-inside: avoid; }\n"
    "img { width: 100%; }\n"
    "figcaption { font-size: 0.87em; overflow-wrap: anywhere; }\n"
    ".warning { border: 2px solid #b00; padding: 0.5em 1em; font-weight: bold; }\n"
    "dt { font-weight: bold; }\n"
    "</style>\n</head>\n<body>\n<h1>bfsbench report</h1>\n";

static const char DEFINITIONS[] =
    "<h2>Definitions</h2>\n<dl>\n"
    "<dt>Nodes expanded</dt><dd>States whose successors were computed. The goal is tested when a "
    "state is generated, unless the engine's name says <code>goal-test=expand</code>.</dd>\n"
    "<dt>Nodes generated</dt><dd>Every legal move from those states, duplicates included. An "
    "engine that does not make moves one by one has no such count.</dd>\n"
    "<dt>Time</dt><dd>Wall time of the search, including the engine's allocations and tables, but "
    "not reading the instance or checking the answer. An instance's time is the median of its "
    "repetitions.</dd>\n"
    "<dt>Peak memory</dt><dd>The most bytes that the search held at one time.</dd>\n"
    "<dt>Answered</dt><dd>Every repetition solved the instance, proved it unreachable, or "
    "explored it as far as was asked.</dd>\n"
    "<dt>Grey bands</dt><dd>A marker in a band above a plot is an engine that left all, or "
    "<i>some</i>, of the instances there unanswered. These count as worse than any answer, so a "
    "point needs more than half of its instances answered, and its bar may run to the top. A "
    "band below a plot holds zeros.</dd>\n</dl>\n";

/* As a data URI, the picture's ids and styles stay apart from the page's. */
static void write_image(const char *path, const figure *one, FILE *out) {
    FILE *svg = fopen(path, "re");
    if (svg == NULL) {
        fputs("<p>Not drawn: install gnuplot, and run <code>bfsbench report</code>.</p>\n", out);
        return;
    }
    fprintf(out, "<img alt=\"%s\" src=\"data:image/svg+xml,", one->stem);
    for (int byte = getc(svg); byte != EOF; byte = getc(svg)) {
        if (byte < ' ' || byte > '~' || strchr("\"#%&<>", byte) != NULL) {
            fprintf(out, "%%%02X", (unsigned)byte);
        } else {
            fputc(byte, out);
        }
    }
    fputs("\">\n", out);
    (void)fclose(svg);
}

static void write_figures(const figure_list *figures, const char *folder, FILE *out) {
    fputs("<h2>Figures</h2>\n", out);
    for (size_t i = 0; i < figures->count; i++) {
        const figure *one = figures->items[i];
        if (i == 0 || strcmp(one->title, figures->items[i - 1]->title) != 0) {
            fputs("<h3>", out);
            escape_html(one->title, out);
            fputs("</h3>\n", out);
        }
        fputs("<figure>\n", out);
        write_image(pool_format(figures->pool, "%s/%s.svg", folder, one->stem), one, out);
        fputs("<figcaption>", out);
        escape_html(one->caption, out);
        fprintf(out, " <code>figures/%s.pdf</code></figcaption>\n</figure>\n", one->stem);
    }
}

void page_write(const page_contents *contents, FILE *out) {
    fputs(HEAD, out);
    if (contents->warning[0] != '\0') {
        fputs("<p class=\"warning\">", out);
        escape_html(contents->warning, out);
        fputs("</p>\n", out);
    }
    fputs("<h2>Methods</h2>\n<p>", out);
    escape_html(contents->methods, out);
    fputs("</p>\n", out);
    table_write_html(contents->summary, out);
    write_figures(contents->figures, contents->figure_folder, out);
    fputs(DEFINITIONS, out);
    for (size_t i = 0; i < contents->appendix_count; i++) {
        if (contents->appendices[i]->row_count > 0) {
            table_write_html(contents->appendices[i], out);
        }
    }
    fputs("</body>\n</html>\n", out);
}

table *page_provenance_table(memory_pool *pool, json_t *provenance) {
    static const table_column columns[] = {{"item", "item", false}, {"value", "value", false}};
    table *entries = table_create(pool, "provenance", "Provenance");
    table_add_columns(entries, columns, sizeof columns / sizeof *columns);
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(provenance, name, value) {
        if (json_is_object(value)) {
            continue; /* the shards have a table of their own */
        }
        table_add_row(entries, NULL);
        table_set(entries, 0, table_text(pool_copy(pool, name)));
        table_set(entries, 1, runs_table_cell(pool, value));
    }
    return entries;
}
