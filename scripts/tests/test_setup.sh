#!/bin/sh
# setup.sh on a mock machine. Its PATH holds only mocks and a few text tools, so nothing real can
# be installed. A file in $MACHINE/missing stands for a package that is not there.
set -eu
. scripts/tests/check.sh

export MACHINE="$scratch"

prepare() {
    mkdir "$scratch/bin" "$scratch/missing"
    for tool in sh env cat cut grep mktemp paste rm sed sort tr; do
        ln -s "$(command -v $tool)" "$scratch/bin/$tool"
    done
    set_user 0
    write_script "$scratch/bin/cc" <<'MOCK'
for argument; do
    case $argument in
    -lz) package=zlib1g-dev ;;
    -lbenchmark | -lcmocka | -linih | -ljansson) package=lib${argument#-l}-dev ;;
    *.cc) grep -q boost/graph "$argument" && package=libboost-graph-dev || package=gcc ;;
    -fbogus) echo "unknown flag -fbogus" && exit 1 ;;
    *) package=gcc ;;
    esac
    [ ! -e "$MACHINE/missing/$package" ] || exit 1
done
MOCK
    ln -s cc "$scratch/bin/c++"
    mock_probe gnuplot gnuplot-nox
    mock_probe fc-list fonts-liberation
    mock_probe pkg-config libabsl-dev
    write_script "$scratch/bin/sudo" <<'MOCK'
[ ! -e "$MACHINE/sudo-refuses" ] || exit 1
export through='sudo '
"$@"
MOCK
    write_script "$scratch/bin/apt-get" <<'MOCK'
case " $* " in *" --simulate "*) [ ! -e "$MACHINE/missing/lists" ]; exit ;; esac
case "$DEBIAN_FRONTEND $* " in noninteractive*" -y "*) ;; *) exit 100 ;; esac
words=$(echo "$*" | sed 's/-o [^ ]* //; s/ -[^ ]*//g; s/^-q //')
echo "$through$words" >>"$MACHINE/log"
echo "apt-get at work"
cd "$MACHINE/missing" || exit
[ "$words" != update ] || exec rm -f lists fresh-lists
[ ! -e lists ] && [ ! -e fresh-lists ] && [ ! -e network ] && rm -f $words
MOCK
}

mock_probe() {
    echo "[ ! -e \"\$MACHINE/missing/$2\" ]" | write_script "$scratch/bin/$1"
}

set_user() {
    echo "echo $1" | write_script "$scratch/bin/id"
}

remove() {
    (cd "$scratch/missing" && touch "$@")
}

setup() {
    env PATH="$scratch/bin" sh scripts/setup.sh "$@"
}

test_a_complete_machine_is_left_alone() {
    expect_status 0 setup build test micro figures peers
    expect_no_output setup
    expect_log
}

test_root_installs_directly_and_says_so_first() {
    remove libjansson-dev gnuplot-nox
    expect_status 0 setup build figures
    expect_log 'install gnuplot-nox libjansson-dev'
    sed '/apt-get at work/q' "$scratch/output" | grep -q 'installing.*libjansson-dev' ||
        fail "no notice came first"
}

test_others_install_through_sudo() {
    set_user 1000
    remove fonts-liberation
    expect_status 0 setup figures
    expect_log 'sudo install fontconfig fonts-liberation'
}

test_only_the_named_groups_are_installed() {
    remove libabsl-dev libboost-graph-dev libbenchmark-dev libcmocka-dev
    expect_status 0 setup build test
    expect_status 0 setup build micro figures
    expect_status 0 setup build peers
    expect_log 'install libcmocka-dev' 'install libbenchmark-dev' \
        'install libabsl-dev libboost-graph-dev'
}

test_a_bare_machine_gets_lists_and_a_compiler() {
    remove gcc lists
    expect_status 0 setup build
    expect_log update \
        'install gcc libc6-dev libinih-dev libjansson-dev libxxhash-dev libzstd-dev zlib1g-dev'
}

test_stale_lists_are_fetched_again() {
    remove libinih-dev fresh-lists
    expect_status 0 setup build
    expect_log 'install libinih-dev' update 'install libinih-dev'
}

test_a_failed_install_fails() {
    remove libinih-dev network
    expect_status 1 setup build
    expect_output 'apt-get install libinih-dev'
}

test_an_install_that_does_not_help_fails() {
    rm "$scratch/bin/gnuplot"
    expect_status 1 setup figures
    expect_output 'still not usable: gnuplot'
}

test_check_only_names_what_is_missing() {
    remove libinih-dev zlib1g-dev
    expect_status 1 setup --check build
    expect_output 'missing: zlib, inih'
    expect_output 'make setup'
    expect_log
}

test_the_variable_forbids_installing() {
    remove libinih-dev
    export BFSBENCH_INSTALL=0
    expect_status 1 setup build
    expect_output 'apt-get install libinih-dev'
    expect_log
}

test_without_sudo_the_command_is_printed() {
    set_user 1000
    remove libinih-dev
    touch "$scratch/sudo-refuses"
    expect_status 1 setup build
    expect_output 'sudo was refused'
    rm "$scratch/bin/sudo"
    expect_status 1 setup build
    expect_output '    apt-get update && apt-get install libinih-dev'
    expect_log
}

test_other_managers_are_named_but_not_run() {
    set_user 1000
    remove libbenchmark-dev libinih-dev
    rm "$scratch/bin/apt-get"
    for manager in dnf brew conda; do
        echo "echo $manager >>\"\$MACHINE/log\"" | write_script "$scratch/bin/$manager"
    done
    expect_status 1 setup build micro
    expect_output 'sudo dnf install google-benchmark-devel inih-devel'
    expect_output 'brew install google-benchmark inih'
    expect_output 'conda install -c conda-forge benchmark # inih is not on conda-forge'
    rm "$scratch/bin/dnf"
    expect_status 1 setup micro
    expect_no_output dnf
    expect_log
}

test_a_bad_flag_installs_nothing() {
    export CFLAGS=-fbogus
    expect_status 1 setup build
    expect_output 'unknown flag -fbogus'
    expect_log
}

run_tests
