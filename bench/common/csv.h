/* Text as one field of a CSV file (RFC 4180). */
#ifndef COMMON_CSV_H
#define COMMON_CSV_H

#include <stdio.h>

/* Text that a spreadsheet would run as a formula gets an apostrophe before it. */
void csv_write_text(const char *text, FILE *out);

#endif
