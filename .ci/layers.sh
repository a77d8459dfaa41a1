#!/usr/bin/env bash
# Fails if a file includes a header of a folder that comes later in this list, so that dependencies
# run one way. Tests may use any folder.
set -euo pipefail

order=(engines datasets bench/{common,plugin,record,experiment,store,slurm,run,check}
    bench/report/{text,data,layout,statistics,tables,figures} bench/{report,mpi,cli,micro,peers})

position_of() {
    for position in "${!order[@]}"; do
        [[ $1 != "${order[position]}"/* ]] || return 0
    done
    echo "$1 lies in a folder that $0 does not list" >&2
    return 1
}

status=0
while IFS=: read -r file line text; do
    header=${text#*\"}
    header=${header%%\"*}
    position_of "$file"
    own=$position
    for folder in engines datasets bench; do
        if [[ -f $folder/$header ]] && position_of "$folder/$header" && ((position > own)); then
            echo "$file:$line: includes $folder/$header, which lies above it" >&2
            status=1
        fi
    done
done < <(grep -rn --exclude-dir=tests --exclude='*.md' '^#include "' bench datasets engines)
exit $status
