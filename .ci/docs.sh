#!/usr/bin/env bash
# Usage: docs.sh PREFIX [PAGE...]
# Runs the manual's examples against an installed copy, each page's in order in one empty folder.
#   ```sh          must succeed
#   ```console     its `$ ` lines must print the other lines
#   ```KIND NAME   is saved as the file NAME
set -euo pipefail

prefix=$1
shift
(($# > 0)) || set -- README.md {bench,datasets,engines,results,scripts}/*.md
export PATH=$prefix/bin:$PATH PKG_CONFIG_PATH=$prefix/lib/pkgconfig LD_LIBRARY_PATH=$prefix/lib
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
block=$scratch/block
output=$scratch/output
count=0
failures=0

run_commands() {
    ((++count))
    (cd "$folder" && timeout 120 sh -e "$1") >"$output" 2>&1 </dev/null
}

# Usage: run_block KIND NAME
run_block() {
    if [[ $2 ]]; then
        cp "$block" "$folder/$2"
    elif [[ $1 == sh ]]; then
        run_commands "$block"
    elif [[ $1 == console ]]; then
        sed -n 's/^\$ //p' "$block" >"$scratch/commands"
        run_commands "$scratch/commands" && sed '/^\$ /d' "$block" | cmp -s - "$output"
    fi
}

run_page() {
    local line number=0 opened='' kind name
    while IFS= read -r line; do
        ((++number))
        if [[ ! $line =~ ^\ *\`\`\`(.*) ]]; then
            [[ ! $opened ]] || printf '%s\n' "$line" >>"$block"
        elif [[ ! $opened ]]; then
            opened=$number
            read -r kind name <<<"${BASH_REMATCH[1]}"
            : >"$block"
        else
            if ! run_block "$kind" "$name"; then
                ((++failures))
                echo "FAILED: $1:$opened, which printed:"
                cat "$output"
            fi
            opened=
        fi
    done <"$1"
}

# An example may also be written for a checkout.
for page; do
    folder=$(mktemp -d -p "$scratch")
    mkdir "$folder/build"
    ln -s "$prefix/bin/bfsbench" "$folder/build"
    run_page "$page"
done

domains=$(bfsbench domains | sed -n 's/^\([a-z0-9]\{1,\}\)  .*/\1/p')
for domain in ${domains:?}; do
    if ! grep -Eq "^\\$ .*bfsbench (solve|explore) $domain " datasets/README.md; then
        ((++failures))
        echo "FAILED: datasets/README.md has no example of $domain"
    fi
done
echo "$count examples ran, with $failures failures."
((count > 0 && failures == 0))
