#!/bin/sh
# Usage: embed.sh SCRIPT... -- SUITE...
# Prints C that holds each script as the string embedded_NAME, and the suites as a table, so the
# program needs no checkout.
set -eu

stem() {
    basename "${1%.*}"
}

characters() {
    od -An -v -to1 "$1" | sed "s/[0-7][0-7][0-7]/'\\\\&',/g"
}

printf '#include "%s"\n' cli/completion.h report/figures/embedded.h experiment/suites.h
while [ "$1" != -- ]; do
    printf 'const char embedded_%s[] = {\n%s\n0};\n' "$(stem "$1")" "$(characters "$1")"
    shift
done
shift
echo 'const suite embedded_suites[] = {'
for file; do
    printf '{"%s", (const char[]){\n%s\n0}},\n' "$(stem "$file")" "$(characters "$file")"
done
echo '{0, 0}};'
