#!/bin/sh
# Usage: test.sh TEST...
# Runs every test program and script, even after a failure, and names those that failed.
# EMULATOR, if set, runs what was compiled for another processor.
set -eu

# The tests start BFSBENCH themselves, so under an emulator a script stands in for the binary.
export BFSBENCH_BINARY="${BFSBENCH:-build/bfsbench}"
if [ -n "${EMULATOR:-}" ]; then
    BFSBENCH=$BFSBENCH-emulated
    # shellcheck disable=SC2016 # The stand-in expands these.
    printf '#!/bin/sh\nexec %s "$BFSBENCH_BINARY" "$@"\n' "$EMULATOR" >"$BFSBENCH"
    chmod +x "$BFSBENCH"
fi

failed=
for test in "$@"; do
    echo "== $test"
    case $test in
    *.sh) sh "$test" ;;
    *) ${EMULATOR:-} "$test" ;;
    esac || failed="$failed $test"
done

if [ -n "$failed" ]; then
    echo "FAILED:$failed" >&2
    exit 1
fi
echo "All $# test programs passed."
