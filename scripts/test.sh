#!/bin/sh
# Usage: test.sh TEST...
# Runs every test program and script, even after a failure, and names those that failed.
set -eu

failed=
for test in "$@"; do
    echo "== $test"
    case $test in
    *.sh) sh "$test" ;;
    *) "$test" ;;
    esac || failed="$failed $test"
done

if [ -n "$failed" ]; then
    echo "FAILED:$failed" >&2
    exit 1
fi
echo "All $# test programs passed."
