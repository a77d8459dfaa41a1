/* Records as JSON Lines: writing one, and reading a file of them. */
#include "record/record.h"

#include <errno.h>
#include <float.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>

/* The fewest digits that read back as the same number. jansson's own 17 turn 0.1 into
 * 0.10000000000000001. */
static size_t shortest_precision(double number) {
    int digits = DBL_DIG;
    for (; digits < DBL_DECIMAL_DIG; digits++) {
        char text[32];
        (void)snprintf(text, sizeof text, "%.*g", digits, number);
        if (strtod(text, NULL) == number) {
            break;
        }
    }
    return (size_t)digits;
}

static bool write_value(const json_t *value, FILE *out) {
    size_t flags = JSON_COMPACT | JSON_ENCODE_ANY;
    if (json_is_real(value)) {
        flags |= JSON_REAL_PRECISION(shortest_precision(json_real_value(value)));
    }
    return json_dumpf(value, out, flags) == 0;
}

static bool write_field(const char *key, const json_t *value, FILE *out) {
    json_t *name = json_string(key);
    const bool is_written =
        write_value(name, out) && fputc(':', out) != EOF && write_value(value, out);
    json_decref(name);
    return is_written;
}

/* Field by field, because jansson has one precision for a whole document. */
bool record_write(const json_t *record, FILE *out) {
    json_t *fields = json_deep_copy(record); /* its iterators take nothing const */
    bool is_written = fields != NULL && fputc('{', out) != EOF;
    const char *separator = "";
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(fields, key, value) {
        is_written = is_written && fputs(separator, out) != EOF && write_field(key, value, out);
        separator = ",";
    }
    json_decref(fields);
    return is_written && fputs("}\n", out) != EOF && fflush(out) == 0;
}

typedef struct reader {
    const char *path;
    bool (*accept)(void *context, json_t *record, bfs_error *error);
    void *context;
    bool needs_newline;
    uint64_t line_number;
    uint64_t intact_bytes;
} reader;

static bool check_schema(const reader *file, const json_t *record, bfs_error *error) {
    const json_t *schema = json_object_get(record, "schema");
    if (!json_is_integer(schema)) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "%s:%" PRIu64 ": not a record, for it has no 'schema'; remove that line",
                        file->path, file->line_number);
    }
    if (json_integer_value(schema) != RECORD_SCHEMA) {
        return bfs_fail(error, BFS_FAULT_INPUT,
                        "%s:%" PRIu64 ": the record has schema %lld and this version reads schema "
                        "%d; use the bfsbench that wrote it",
                        file->path, file->line_number, json_integer_value(schema), RECORD_SCHEMA);
    }
    return true;
}

static bool read_line(reader *file, const char *line, size_t length, bfs_error *error) {
    const bool has_newline = line[length - 1] == '\n';
    if (!has_newline && file->needs_newline) {
        return true;
    }
    file->intact_bytes += length;
    if (strspn(line, " \t\r\n") == length) {
        return true;
    }
    json_error_t syntax;
    json_t *record = json_loadb(line, length, 0, &syntax);
    if (record == NULL) {
        return !has_newline ||
               bfs_fail(error, BFS_FAULT_INPUT,
                        "%s:%" PRIu64 ": the record is damaged (%s); mend or remove that line",
                        file->path, file->line_number, syntax.text);
    }
    const bool is_accepted =
        check_schema(file, record, error) && file->accept(file->context, record, error);
    json_decref(record);
    return is_accepted;
}

static bool fail_to_read(const char *path, bfs_error *error) {
    return bfs_fail(error, BFS_FAULT_INPUT, "cannot read '%s': %s", path, strerror(errno));
}

static bool read_lines(reader *file, FILE *in, bfs_error *error) {
    char *line = NULL;
    size_t capacity = 0;
    bool is_sound = true;
    while (is_sound && !feof(in)) {
        const ssize_t length = getline(&line, &capacity, in);
        file->line_number++;
        if (ferror(in) || (length < 0 && !feof(in))) {
            is_sound = fail_to_read(file->path, error);
        } else if (length > 0) {
            is_sound = read_line(file, line, (size_t)length, error);
        }
    }
    free(line);
    return is_sound;
}

/* An archive that is cut off is an error, not a torn last line. */
static ssize_t read_packed(void *archive, char *bytes, size_t capacity) {
    const int count = gzread(archive, bytes, (unsigned)capacity);
    int fault = Z_OK;
    gzerror(archive, &fault);
    errno = EIO;
    return fault == Z_OK ? count : -1;
}

static int close_packed(void *archive) {
    return gzclose(archive) == Z_OK ? 0 : EOF;
}

static FILE *open_records(const char *path) {
    const char *extension = strrchr(path, '.');
    if (extension == NULL || strcmp(extension, ".gz") != 0) {
        return fopen(path, "re");
    }
    gzFile archive = gzopen(path, "rbe");
    return archive == NULL
               ? NULL
               : fopencookie(archive, "r",
                             (cookie_io_functions_t){.read = read_packed, .close = close_packed});
}

bool record_read_file(const char *path,
                      bool (*accept)(void *context, json_t *record, bfs_error *error),
                      void *context, uint64_t *intact_bytes, bfs_error *error) {
    FILE *in = open_records(path);
    if (in == NULL) {
        return fail_to_read(path, error);
    }
    reader file = {
        .path = path, .accept = accept, .context = context, .needs_newline = intact_bytes != NULL};
    const bool is_sound = read_lines(&file, in, error);
    (void)fclose(in);
    if (intact_bytes != NULL) {
        *intact_bytes = file.intact_bytes;
    }
    return is_sound;
}
