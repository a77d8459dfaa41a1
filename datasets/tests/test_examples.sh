#!/bin/sh
# The examples in the domains' pages run as printed: each `sh` block succeeds, and each `console`
# block prints what it shows.
set -eu
# shellcheck source=scripts/tests/check.sh
. scripts/tests/check.sh

pages=$PWD/datasets
program=${BFSBENCH:-$PWD/build/bfsbench}

prepare() {
    mkdir "$scratch/build" "$scratch/blocks"
    ln -s "$program" "$scratch/build/bfsbench"
    cd "$scratch"
}

# Usage: split_blocks LANGUAGE PAGE... writes each such block to a file in blocks/.
split_blocks() {
    language=$1
    shift
    awk -v fence="\`\`\`$language" '
        /^```/ && file { close(file); file = ""; next }
        $0 == fence { page = FILENAME; sub(/.*\//, "", page); file = "blocks/" page "-" FNR; next }
        file { print > file }' "$@"
}

test_commands_succeed() {
    split_blocks sh "$pages"/*.md
    for block in blocks/*; do
        expect_status 0 sh -e "$block"
    done
}

test_sessions_print_what_they_show() {
    split_blocks console "$pages"/*.md
    for block in blocks/*; do
        sed -n 's/^\$ //p' "$block" >commands
        expect_status 0 sh -e commands
        grep -v '^\$ ' "$block" | cmp -s - output || fail "$block shows something else"
    done
}

test_the_readme_shows_every_domain() {
    expect_status 0 build/bfsbench domains
    domains=$(sed -n 's/^\([a-z0-9]\{1,\}\)  .*/\1/p' output)
    for domain in ${domains:?}; do
        grep -Eq "^\\$ .*bfsbench (solve|explore) $domain " "$pages/README.md" ||
            fail "README.md has no example of $domain"
    done
}

run_tests
