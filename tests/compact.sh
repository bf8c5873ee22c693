#!/bin/sh
# Part of CI: the referee accepts each start's tour of a compact table, from lookup, the judge and both
# modules, and those starts are the full table's. CI takes one board in EVERY; "make sweep" takes all.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

cat >dump.mjs <<'END'
import { readFileSync } from "node:fs";
import { tour } from "./tours.mjs";
for (const start of readFileSync(0, "utf8").trim().split("\n"))
  console.log(tour(Number(start)).join(" ") || "no tour");
END
cat >dump.py <<'END'
import sys
from tours import tour
for start in sys.stdin:
    print(" ".join(map(str, tour(int(start)))) or "no tour")
END

# agree ROWS COLS [DRAWING]: all give the same tours for the starts in "asked", and "answered" lists those.
agree() {
    ktour judge tours.bin -o judge.c && ${CC:-cc} judge.c -o judge && ./judge <asked >judged &&
        ktour header tours.bin --lang js -o tours.mjs && node dump.mjs <asked | cmp - judged &&
        ktour header tours.bin --lang python -o tours.py && python3 -B dump.py <asked | cmp - judged &&
        grep -v '^no tour$' judged >tours && referee "$@" <tours >answered &&
        xargs ktour lookup tours.bin <answered | cmp - tours
}

# all_starts ROWS COLS DRAWING [OPTION...]: DRAWING may be "".
all_starts() {
    rows=$1 cols=$2 drawing=$3
    shift 3
    ktour precompute "${drawing:-${rows}x$cols}" "$@" -o full.bin
    full=$?
    ktour precompute "${drawing:-${rows}x$cols}" "$@" --compact
    [ $? -eq $full ] && [ $full -le 1 ] || return
    [ $full -eq 0 ] || return 0
    count_to $((rows * cols)) >asked && agree "$rows" "$cols" ${drawing:+"$drawing"} &&
        ktour lookup full.bin | cut -d ' ' -f 1 | cmp - answered
}

some() {
    awk -v every="${EVERY:-29}" 'NR % every == 0'
}

awk 'BEGIN { for (rows = 1; rows <= 40; rows++) for (cols = 1; cols <= 40; cols++) print rows, cols }' | some |
    while read -r rows cols; do
        holds "all_starts $rows $cols '' </dev/null"
    done
sed 1d "$ROOT/tests/data/shapes.tsv" | some | while read -r name shape _; do
    echo "$shape" | tr / '\n' >shape
    holds "all_starts $(wc -l <shape) $(($(head -n 1 shape | wc -c) - 1)) shape </dev/null # $name"
done
sed 1d "$ROOT/tests/data/ends.tsv" | some | while read -r board end _; do
    holds "all_starts ${board%x*} ${board#*x} '' --end $end </dev/null"
done

# Large boards, by a spread of their starts.
holes 101 101 100 1 >holes-101 && holes 301 301 50 1 >holes-301
while read -r rows cols drawing options; do
    awk -v area=$((rows * cols)) 'BEGIN { for (start = 1; start <= area; start += int(area / 7) + 1) print start }' >asked
    [ "$drawing" != - ] || drawing=
    holds "ktour precompute ${drawing:-${rows}x$cols} $options --compact && agree $rows $cols $drawing </dev/null"
done <<'END'
301 301 -
1001 1001 -
101 101 - --end 1
101 101 holes-101
301 301 holes-301
3 2001 -
END
