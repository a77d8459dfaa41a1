#!/bin/sh
# Usage: registry.sh OUTPUT engine|domain NAME...
# Writes the C table of the named descriptors, and leaves OUTPUT alone if it would not change.
set -eu

output=$1
kind=$2
shift 2

table() {
    echo "#include \"bfsbench/$kind.h\""
    for name in "$@"; do
        echo "extern const bfs_$kind bfs_${kind}_$name;"
    done
    echo "const bfs_$kind *const bfs_${kind}s[] = {"
    for name in "$@"; do
        echo "    &bfs_${kind}_$name,"
    done
    echo "    NULL};"
}

mkdir -p "$(dirname "$output")"
table "$@" | cmp -s - "$output" || table "$@" >"$output"
