/* A hash of files' contents, to tell whether stored results still belong to them. */
#ifndef COMMON_FINGERPRINT_H
#define COMMON_FINGERPRINT_H

#include <stdint.h>

typedef struct fingerprint {
    uint64_t value;
    char text[17]; /* empty until a file is added */
} fingerprint;

/* Returns why the file cannot be read, or NULL. */
const char *fingerprint_add(fingerprint *print, const char *path);

void fingerprint_add_text(fingerprint *print, const char *text);

#endif
