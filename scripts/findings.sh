#!/bin/sh
# Usage: findings.sh PROGRAM
# Reports on the records in results/reference, and puts the findings and the figure into the manual.
set -eu

"$1" report results/reference >/dev/null
"$1" report results/reference/default >/dev/null
report=results/reference/default
text=$(mktemp)
trap 'rm -f "$text"' EXIT

# Usage: replace_findings PAGE, with the standard input
replace_findings() {
    cat >"$text"
    sed -i -e '/^<!-- findings/,/^<!-- end of findings/{/^<!--/!d}' "$1"
    sed -i -e "/^<!-- findings/r $text" "$1"
}

# Each question is a heading, with its answer two lines below.
sed -n '/^## /{N;N;s/^## \(.*\)\n\n/- **\1** /p}' "$report/tables/findings.md" | replace_findings README.md
sed '1,2d; s/^## /### /' "$report/tables/findings.md" | replace_findings results/README.md
cp results/reference/tables/findings.md results/reference/findings.md
cp "$report/figures/time-8-puzzle.svg" results/reference/time-8-puzzle.svg
