#!/usr/bin/env bash
# Usage: paper.sh PROGRAM FOLDER
# Measures a small experiment with an awkward label, and compiles a page that takes in every figure,
# table and macro of its report unchanged.
set -euo pipefail

program=$(realpath "$1")
mkdir "$2"
cd "$2"

cat >experiment.ini <<'INI'
[instances =a_b & 50% <i>华容道</i> `id` $x^{2}$ ~ #1 \ "é"]
domain = maze
engines = ring ring:control=yes bidir wave auto
threads = 1 2
size = 16 32
seeds = 1..5
picture = yes

[question two-ways]
engines = ring bidir

[table wide]
rows = label size
names = "a_1 & 50%" "b^{2} #" "华容道" "a name that is far too long" "for one column"
markup = yes
title = Mean $x_{i}$
width = single

[figure own]
kind = scatter
engines = ring bidir
value = expanded
INI
"$program" run experiment.ini --out out --figures all >/dev/null

{
    printf '%s\n' '\documentclass[twocolumn]{article}\usepackage{booktabs,graphicx}'
    printf '%s\n' '\input{out/tables/macros}\begin{document}\input{out/tables/methods}'
    sed -n 's/^\\bfsSet{\([^}]*\)}.*/\\bfs{\1}/p' out/tables/macros.tex
    for file in out/tables/{summary,nodes,memory,sizes,noise,threads}*.tex; do
        printf '\\begin{table*}\\input{%s}\\end{table*}\n' "$file"
    done
    printf '%s\n' '\sbox0{\input{out/tables/wide}}\ifdim\wd0>1.001\columnwidth\errmessage{too wide}\fi'
    for file in out/figures/*.pdf; do
        printf '\\par\\includegraphics{%s}\n' "$file"
    done
    printf '%s\n' '\end{document}'
} >page.tex
pdflatex -halt-on-error -interaction=batchmode -no-shell-escape page.tex >/dev/null 2>&1 || { tail -n 30 page.log && exit 1; }
grep 'Output written on page.pdf' page.log
