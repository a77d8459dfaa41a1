#!/bin/sh
# The Makefile and bench.sh on a toy tree, with mocks for the compiler, set-up and the programs.
set -eu
. scripts/tests/check.sh

export LOG="$scratch/log"
rules=$PWD/scripts/make

prepare() {
    mkdir -p "$scratch/tree/scripts/make"
    cp Makefile "$scratch/tree"
    cp scripts/bench.sh "$scratch/tree/scripts"
    cp "$rules"/* "$scratch/tree/scripts/make"
    cd "$scratch/tree"
    rm scripts/make/stamp.mk scripts/make/embed.mk scripts/make/mpi.mk
    mkdir -p engines/include/bfsbench
    echo '#define BFS_INTERFACE_VERSION 1' >engines/include/bfsbench/base.h
    mkdir -p engines bench/cli bench/micro bench/suites
    touch engines/one.c engines/two.c bench/cli/main.c bench/micro/shim.cc bench/suites/default.ini
    write_script scripts/setup.sh <<'MOCK'
echo "setup $*" >>"$LOG"
[ ! -e setup-fails ]
MOCK
    # Whatever it is asked to make is a copy of the mock program.
    write_script compiler <<'MOCK'
[ "$1" != --version ] || exit 0
for output; do :; done
cp program "$output"
MOCK
    write_script program <<'MOCK'
case $1 in
run) echo "run $4 $5" >>"$LOG" && mkdir -p "$4" && [ ! -e run-fails ] ;;
report) echo "report $2" >>"$LOG" ;;
--benchmark_repetitions=*)
    echo micro >>"$LOG"
    echo "\"program_checksum\": \"${4##*=}\"" >"${5#*=}"
    [ ! -e micro-fails ] ;;
*) printf '<%s>' "$@" ;;
esac
MOCK
    export CC=./compiler CXX=./compiler
}

# File dates are coarse, so a change made at once could seem as old as the build.
build_long_ago() {
    expect_status 0 make
    find . -type f -exec touch -t 200001010000 {} +
}

test_plain_make_only_checks_and_builds_once() {
    expect_status 0 make
    expect_output engines/one.c
    expect_log 'setup --check build'
    expect_status 0 make
    expect_no_output engines/one.c
}

test_other_flags_rebuild() {
    build_long_ago
    expect_status 0 make V=1 CFLAGS="-DNAME='a b'"
    expect_output "-DNAME='a b' -MMD -MP"
    expect_output '-c engines/one.c'
}

test_install_keeps_the_flags_of_the_build() {
    mkdir scripts/install
    touch scripts/install/install.sh
    expect_status 0 make CFLAGS="-DNAME='a #b'" LDFLAGS="-Wl,-rpath,'\$\$ORIGIN'"
    unset CC
    expect_status 0 make install
    expect_no_output engines/one.c
    expect_status 0 make install V=1 CPPFLAGS=-DOTHER
    expect_output "-DNAME='a #b' -MMD -MP"
    expect_output -DOTHER
}

test_a_removed_source_leaves_the_library() {
    mkdir engines/core
    touch engines/core/extra.c
    build_long_ago
    rm engines/core/extra.c
    expect_status 0 make
    expect_status 0 ar t build/libbfsbench.a
    expect_output one.o
    expect_no_output extra.o
}

test_the_mpi_module_comes_and_goes_with_mpi() {
    cp "$rules/mpi.mk" scripts/make
    mkdir bench/mpi include
    touch bench/mpi/module.c bench/mpi/module.h
    write_script mpicc <<'MOCK'
[ "$1" != --showme:incdirs ] || echo "$PWD/include"
MOCK
    expect_status 0 make MPICC=./mpicc
    [ ! -e build/bfsbench-mpi.so ] || fail "the module was built without mpi.h"
    touch include/mpi.h
    expect_status 0 make MPICC=./mpicc
    [ -e build/bfsbench-mpi.so ] || fail "the module was not built"
    expect_status 0 make MPICC=./none
    [ ! -e build/bfsbench-mpi.so ] || fail "the module outlived MPI"
}

test_nothing_is_built_before_setup_succeeds() {
    touch setup-fails
    expect_status 2 make -j8 bench test all
    [ ! -e build ] || fail "something was built"
}

test_out_stays_text() {
    folder="it's a \"\$(error b)\" \`c\`; d"
    expect_status 0 make bench OUT="$folder" FRESH=1
    expect_log 'setup build micro figures' "run $folder --fresh" micro "report $folder"
}

test_microbenchmarks_run_once_for_a_build() {
    expect_status 0 make bench
    : >"$LOG"
    expect_status 0 make bench
    expect_log 'setup build micro figures' 'run results/default --fresh-if-stale' \
        'report results/default'
    echo '# another build' >>build/micro
    : >"$LOG"
    expect_status 0 make bench
    expect_log 'setup build micro figures' 'run results/default --fresh-if-stale' micro \
        'report results/default'
}

test_failures_fail_make_bench() {
    touch micro-fails
    expect_status 2 make bench
    [ ! -e results/default/micro.json ] || fail "an unfinished micro.json was kept"
    mv micro-fails run-fails
    expect_status 2 make bench
}

test_bad_variables_are_explained() {
    expect_status 2 make bench SUITE=huge
    expect_output 'choose from: default'
    expect_status 2 make bench FRESH=perhaps
    expect_output 'FRESH is 1 or 0'
    expect_status 2 make clean BUILD='my engines'
    expect_output 'without spaces'
}

test_micro_passes_flags_through() {
    expect_status 0 make micro ARGS="--benchmark_filter='a|b\$' -v"
    expect_output '<--benchmark_filter=a|b$><-v>'
}

run_tests
