/* Which build this is. scripts/make/stamp.sh writes the definitions. */
#ifndef COMMON_STAMP_H
#define COMMON_STAMP_H

/* A hash of the compiler, its flags and the sources that can change a record. */
extern const char stamp_build[];

extern const char stamp_commit[]; /* "unknown" outside a git checkout */
extern const char stamp_compiler[];
extern const char stamp_flags[];

#endif
