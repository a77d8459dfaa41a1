/* Hashing files with xxHash. */
#include "common/fingerprint.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include <errno.h>
#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

static void add_bytes(fingerprint *print, const void *bytes, size_t length) {
    print->value = XXH64(bytes, length, print->value);
    snprintf(print->text, sizeof print->text, "%016" PRIx64, print->value);
}

void fingerprint_add_text(fingerprint *print, const char *text) {
    add_bytes(print, text, strlen(text));
}

const char *fingerprint_add(fingerprint *print, const char *path) {
    struct stat status;
    if (stat(path, &status) == 0 && !S_ISREG(status.st_mode)) {
        return "it is not a regular file";
    }
    FILE *in = fopen(path, "rbe");
    if (in == NULL) {
        return strerror(errno);
    }
    unsigned char block[1 << 16];
    while (!feof(in) && !ferror(in)) {
        add_bytes(print, block, fread(block, 1, sizeof block, in));
    }
    const bool is_whole = !ferror(in);
    return fclose(in) == 0 && is_whole ? NULL : strerror(errno);
}
