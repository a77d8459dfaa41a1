#!/bin/sh
# Usage: embed.sh FILE.gnuplot...
# Prints C that holds each file as the string embedded_NAME, so the program needs no checkout.
set -eu

echo '#include "report/embedded.h"'
for file in "$@"; do
    echo "const char embedded_$(basename "$file" .gnuplot)[] = {"
    od -An -v -to1 "$file" | sed "s/[0-7][0-7][0-7]/'\\\\&',/g"
    echo '0};'
done
