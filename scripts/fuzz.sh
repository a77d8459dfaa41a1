#!/bin/sh
# Usage: fuzz.sh BUILD SECONDS TARGET...    runs BUILD/fuzzer on each target in turn
#        fuzz.sh --check COMPILER           says what to install if the compiler lacks libFuzzer
set -eu

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 130' INT TERM

check() {
    echo 'int LLVMFuzzerTestOneInput(void) { return 0; }' >"$scratch/probe.c"
    "$1" -fsanitize=fuzzer,address,undefined "$scratch/probe.c" -o "$scratch/probe" && return
    echo "fuzzing needs clang and libFuzzer; on Debian: apt-get install clang libclang-rt-dev" >&2
    exit 1
}

# The numbers at which sizes wrap, and the short strings of the target's own sources.
write_dictionary() {
    printf '"%s"\n' 255 256 65535 65536 2147483647 2147483648 4294967295 4294967296 4294967297 \
        9223372036854775807 9223372036854775808 18446744073709551615 18446744073709551616 \
        1e308 1e-320 '\x0c' '\xff\xfe' '\xef\xbb\xbf'
    case $1 in
    experiment) set -- bench/experiment/experiment.c bench/experiment/protocol.c ;;
    records | shards | answer)
        set -- bench/record/*.c bench/report/data/*.c bench/report/layout/*.c bench/run/answer.c
        ;;
    *) set -- "datasets/$1.c" "datasets/$1"/*.c "datasets/tests/test_$1.c" ;;
    esac
    grep -Ehos '"([^"\\]|\\n)*"' "$@" | sed 's/\\n/\\x0a/g' | LC_ALL=C grep -Ex '"[ -~]{2,60}"' |
        sort -u
}

fuzz() {
    kept=$build/$1
    rm -rf "$scratch/work"
    mkdir -p "$scratch/work/seeds" "$kept/corpus"
    write_dictionary "$1" >"$scratch/dictionary"
    # A large request for memory fails, as it would on a small machine.
    (cd "$scratch/work" && FUZZ_TARGET=$1 \
        ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=32:quarantine_size_mb=32 \
        "$build/fuzzer" -max_total_time="$seconds" -timeout=60 -malloc_limit_mb=2147483647 \
        -dict="$scratch/dictionary" -close_fd_mask=1 -print_final_stats=1 \
        -artifact_prefix="$kept/" "$kept/corpus" seeds) >"$kept/log" 2>&1
}

if [ "$1" = --check ]; then
    check "$2"
    exit
fi
build=$(cd "$1" && pwd)
seconds=$2
shift 2
status=0
for target in "$@"; do
    if fuzz "$target"; then
        echo "$target: nothing found. $(grep '^Done' "$build/$target/log")"
    else
        echo "$target: FAILED; see $build/$target/log" >&2
        status=1
    fi
done
exit $status
