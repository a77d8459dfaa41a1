#!/usr/bin/env bash
# Usage: known_answers.sh PROGRAM DATA
# Holds every engine to the published layers in DATA/layers.tsv and the answers in DATA/cases.tsv.
set -euo pipefail

program=$(realpath "$1")
repository=$PWD
cd "$2"

# name in layers.tsv | engines, or "all" | arguments of explore
layer_checks() {
    cat <<'TABLE'
sliding_2x2        | all  | sliding --size 2x2
sliding_2x3        | all  | sliding --size 2x3
sliding_2x3        | all  | sliding --size 3x2
sliding_2x4        | all  | sliding --size 2x4
sliding_3x3        | all  | sliding --size 3x3
sliding_3x3_center | all  | sliding --size 3x3 --start '1 2 3 4 0 5 6 7 8'
sliding_3x3_edge   | all  | sliding --size 3x3 --start '1 0 2 3 4 5 6 7 8'
sliding_2x5        | all  | sliding --size 2x5
sliding_3x4        | wave | sliding --size 3x4
sliding_2x6        | wave | sliding --size 2x6
TABLE
}

# Usage: is_excused MODE:DOMAIN:ENGINE. Any other engine that says `unsupported` fails the check.
is_excused() {
    case $1 in
    explore:*:bidir*) return 0 ;;
    *) return 1 ;;
    esac
}

all_engines="$(basename -s .c "$repository"/engines/*.c) bidir:policy=alternate auto"
passed=0
failed=0

# Usage: observe brief|exit|FIELD ARGUMENT...
observe() {
    case $1 in
    brief) "$program" "${@:2}" --brief | paste -s -d ' ' ;;
    exit) "$program" "${@:2}" >/dev/null && echo 0 || echo $? ;;
    *) "$program" "${@:2}" --json | jq -r --arg field "$1" '[.[$field]] | flatten | join(" ")' ;;
    esac
}

# Usage: check ENGINES ARGUMENTS KIND EXPECTED
check() {
    local arguments engine actual
    mapfile -t arguments < <(xargs printf '%s\n' <<<"$2")
    for engine in ${1/all/$all_engines}; do
        if is_excused "${arguments[0]}:${arguments[1]}:$engine"; then
            continue
        fi
        if actual=$(observe "$3" "${arguments[@]}" --engine "$engine" </dev/null) &&
            [[ $actual == "$4" ]]; then
            passed=$((passed + 1))
        else
            echo "FAILED: bfsbench $2 --engine $engine: $3 should be '$4', and is '$actual'"
            failed=$((failed + 1))
        fi
    done
}

while IFS='|' read -r name engines arguments; do
    counts=$(awk -F '\t' -v name="${name// /}" '$1 == name { print $4 }' layers.tsv)
    check "$engines" "explore$arguments" layers "${counts:?layers.tsv has no $name}"
done < <(layer_checks)

cases=$(tail -n +2 cases.tsv)
without_domain=0
while IFS=$'\t' read -r arguments kind expected _; do
    read -r _ domain _ <<<"$arguments"
    if [[ -e $repository/datasets/$domain.c || -e $repository/datasets/$domain/domain.c ]]; then
        check all "$arguments" "$kind" "$expected"
    else
        without_domain=$((without_domain + 1))
    fi
done <<<"$cases"

echo "Known answers: $passed passed, $failed failed; $without_domain cases are for other domains."
((failed == 0 && passed > 0))
