#!/bin/sh
# Usage: stamp.sh OUTPUT COMPILER FLAGS SOURCE...
# Writes the C constants of bench/common/stamp.h, and leaves OUTPUT alone if it would not change.
set -eu

output=$1
compiler=$2
flags=$3
shift 3

digest() {
    if command -v sha256sum >/dev/null; then
        sha256sum "$@"
    else
        shasum -a 256 "$@"
    fi
}

# An unpacked archive may lie inside somebody else's repository, whose commit says nothing.
commit() {
    if [ -e .git ] && hash=$(git rev-parse --short=12 HEAD 2>/dev/null); then
        git diff --quiet HEAD -- || hash=$hash-modified
        echo "$hash"
    else
        echo unknown
    fi
}

constant() {
    printf 'const char stamp_%s[] = "%s";\n' "$1" "$(printf '%s' "$2" | sed 's/[\\"?]/\\&/g')"
}

# shellcheck disable=SC2086 # The compiler may be several words, such as "ccache gcc".
version=$(LC_ALL=C $compiler --version | sed -n 1p)
sources=$(digest "$@")
build=$(printf '%s\n' "$version" "$flags" "$sources" | digest | cut -c 1-16)

text=$(
    echo '#include "common/stamp.h"'
    constant build "$build"
    constant commit "$(commit)"
    constant compiler "$version"
    constant flags "$flags"
)

mkdir -p "$(dirname "$output")"
printf '%s\n' "$text" | cmp -s - "$output" || printf '%s\n' "$text" >"$output"
