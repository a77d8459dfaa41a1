#!/bin/sh
# Usage: bench.sh BUILD SUITE OUT FRESH
# The measuring half of `make bench`: the suite, the microbenchmarks, then the report.
# OUT and FRESH may be empty.
set -eu

build=$1
suite=$2
out=${3:-results/$suite}

# Only some shells expand the tilde in OUT=~/DIR, and a leading dash would read as an option.
case $out in
\~/*) out=$HOME/${out#*/} ;;
-*) out=./$out ;;
esac

case $4 in
'' | 0) freshness=--fresh-if-stale ;;
1) freshness=--fresh ;;
*)
    echo "make bench: FRESH is 1 or 0, not '$4'" >&2
    exit 2
    ;;
esac

case $suite in
smoke) repetitions=2 min_time=0.005 ;;
paper) repetitions=10 min_time=0.2 ;;
*) repetitions=5 min_time=0.06 ;;
esac

# Google Benchmark wants the unit from version 1.8 on, and refuses it before.
time_unit() {
    if "$build/micro" --benchmark_min_time=1s --benchmark_list_tests >/dev/null 2>&1; then
        echo s
    fi
}

# On a terminal, the text takes the place of the last.
show_for_now() {
    if [ -t 2 ] && [ "${TERM:-dumb}" != dumb ]; then
        printf '\r\033[K%s' "$1" >&2
    fi
}

# micro.json gets its name only once it is whole, and holds the checksum of the program.
run_microbenchmarks() {
    checksum=$(cksum <"$build/micro" | tr ' ' -)
    if grep -qs "\"program_checksum\": \"$checksum\"" "$out/micro.json"; then
        return
    fi
    show_for_now 'Running the microbenchmarks'
    if ! "$build/micro" --benchmark_repetitions="$repetitions" \
        --benchmark_min_time="$min_time$(time_unit)" \
        --benchmark_enable_random_interleaving=true \
        --benchmark_context="program_checksum=$checksum" \
        --benchmark_out="$out/micro.json.partial" --benchmark_out_format=json \
        >/dev/null 2>"$build/micro.log"; then
        show_for_now ''
        cat "$build/micro.log" >&2
        echo "make bench: the microbenchmarks failed; 'make micro' runs them alone" >&2
        exit 1
    fi
    show_for_now ''
    mv "$out/micro.json.partial" "$out/micro.json"
}

"$build/bfsbench" run "bench/suites/$suite.ini" --out "$out" "$freshness" --no-report
run_microbenchmarks
"$build/bfsbench" report "$out"
