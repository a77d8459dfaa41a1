# shellcheck shell=sh
# What the script tests share: a scratch folder, and checks on one command's status and output.

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# The make that runs the tests must not steer the commands under test.
unset MAKEFLAGS MAKELEVEL MFLAGS BFSBENCH_INSTALL BUILD SUITE OUT FRESH ARGS V
unset CC CXX CPPFLAGS CFLAGS CXXFLAGS LDFLAGS

fail() {
    echo "[  FAILED  ] $current: $*; the output was:"
    cat "$scratch/output"
    exit 1
}

# Usage: expect_status STATUS COMMAND...
expect_status() {
    expected=$1
    shift
    status=0
    "$@" >"$scratch/output" 2>&1 </dev/null || status=$?
    [ "$status" = "$expected" ] || fail "'$*' exited with $status, not $expected"
}

expect_output() {
    grep -qF -e "$1" "$scratch/output" || fail "the output lacks '$1'"
}

expect_no_output() {
    ! grep -qF -e "$1" "$scratch/output" || fail "the output has '$1'"
}

# Usage: expect_log LINE..., which are all that the mocks have written to $scratch/log
expect_log() {
    [ "$(cat "$scratch/log")" = "$(printf '%s\n' "$@")" ] || fail "the log is: $(cat "$scratch/log")"
}

# Usage: write_script FILE <BODY
write_script() {
    { echo '#!/bin/sh' && cat; } >"$1"
    chmod +x "$1"
}

# Runs each test_ function of the calling script in a subshell, after the script's own `prepare`.
run_tests() {
    tests=$(sed -n 's/^\(test_[a-z_]*\)() {$/\1/p' "$0")
    for current in ${tests:?}; do
        rm -rf "${scratch:?}"/*
        : >"$scratch/log"
        (
            prepare
            "$current"
        )
        echo "[       OK ] $current"
    done
    echo "[  PASSED  ] $(echo "$tests" | grep -c .) test(s)."
}
