#!/bin/sh
# "make bench": times each command as a whole process, checks its answers, and prints Markdown.
# scripts/README.md explains the rows. It needs hyperfine and GNU time.
# Usage: [PARTS="judge tables ..."] bench.sh BUILD [SEED [PEER]]
set -eu
root=$(cd "$(dirname "$0")/.." && pwd)
build=$(cd "$1" && pwd) seed=${2:-$(date +%s)} peer=${3:-}
case $peer in '' | /*) ;; *) peer=$PWD/$peer ;; esac
PATH=$build:$build/scripts/bench:$build/tests/tools:$PATH
for tool in hyperfine time; do
    env "$tool" --version >/dev/null 2>&1 || { echo "bench: install $tool first" >&2 && exit 2; }
done
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT TERM
cd "$scratch"

calc() {
    awk "BEGIN { printf \"%.6g\", $1 }"
}

# median RUNS [OPTION...] COMMAND: in milliseconds.
median() {
    hyperfine --export-csv times.csv --runs "$@" >log 2>&1 || { cat log >&2 && exit 1; }
    awk -F, 'NR == 2 { printf "%.4g", $(NF - 4) * 1000 }' times.csv
}

# A plain command, run without a shell for about a second.
ms() {
    once=$(median 1 -N "$1")
    median "$(calc "int(5 + 1000 / ($once + 5))")" -N "$1"
}

peak_mib() {
    # shellcheck disable=SC2086
    env time -f %M -o peak $1 >/dev/null 2>&1
    calc "$(cat peak) / 1024"
}

# row WORK MEASURED VALUE UNIT [TARGET]: a target is "<= N" or ">= N".
row() {
    value=$(calc "$3")
    verdict=${5:+$5$(awk "BEGIN { if (!($value $5)) print \" **missed**\" }")}
    printf '| %s | %s | %s %s | %s |\n' "$1" "$2" \
        "$(awk "BEGIN { printf ($value < 100 ? \"%.3g\" : \"%.0f\"), $value }")" "$4" "$verdict"
}

# in_y COMMAND [TARGET]
in_y() {
    took=$(ms "ktour $1")
    row "\`$1\`" "$took ms" "$took / $Y" Y "${2:-}"
}

# by_turns COMMAND OTHER: the median ratio and time of nine turns each, as the machine drifts.
by_turns() {
    runs=$(calc "int(1 + 100 / $(median 1 -N -i "$1"))")
    for _ in 1 2 3 4 5 6 7 8 9; do
        echo "$(median "$runs" -N -i "$1") $(median "$runs" -N "$2")"
    done | awk '{ print $1 / $2, $1 }' | sort -n | sed -n 5p >middle
    read -r ratio took <middle
}

# against COMMAND OTHER TARGET [WORK]
against() {
    by_turns "ktour $1" "ktour $2"
    row "${4:-\`$1\`}, against \`$2\`" "$took ms" "$ratio" times "$3"
}

heading() {
    printf '\n### %s\n\n| Work | Measured | Figure | Target |\n|---|---|---|---|\n' "$1"
}

draw() {
    awk "BEGIN { srand($seed + $1); print $2 + int(rand() * ($3 - $2 + 1)) }"
}

queries() {
    awk "BEGIN { srand($seed); for (i = 0; i < $1; i++) print 1 + int(rand() * 64); print -1 }"
}

bench_judge() {
    heading 'The judge'
    queries 1000000 >million && queries 64 >few
    judge-8x8 <million >answers
    sed '$d' million >starts
    referee 8 8 <answers | cmp - starts
    took=$(median 50 'judge-8x8 < million')
    row 'A million queries to /dev/null' "$took ms" "$took" 'ns a query'
    if [ -n "$peer" ]; then
        ln -s "$peer" peer
        ./peer <few >theirs
        ktour grade sicily1153 few theirs 2>log || { cat log >&2 && exit 1; }
        theirs=$(median 2 './peer < million')
        row 'The peer, on the same' "$theirs ms" "$theirs / $took" 'times ours' '>= 1000'
    fi
    took=$(median 15 'judge-8x8 < million | cat') floor=$(median 15 'cat answers | cat')
    row "Into a pipe, against \`cat\`" "$took ms" "$took / $floor" times '<= 1.25'
    # A shell's own start would drown this, so one shell runs each program 500 times.
    loop="i=0; while [ \$((i += 1)) -le 500 ]; do"
    took=$(median 9 "$loop judge-8x8 < few; done") floor=$(median 9 "$loop empty < few; done")
    row '64 queries, against an empty program' "$(calc "$took / 500") ms" "$took / $floor" times '<= 1.15'
    took=$(search)
    row 'Search of 8x8 in process, against greedy' "$took ns a square" \
        "$took / ($Y * 1e6 / $greedy_squares)" times '<= 1.25'
}

bench_tables() {
    heading Tables
    by_turns 'ktour precompute 100x100' 'greedy 100'
    row "\`precompute 100x100\`" "$took ms" "$ratio" Y '<= 0.5'
    against 'precompute 100x100' 'precompute 100x100 -j 1' '<= 0.56'
    row 'Peak memory' '' "$(peak_mib 'ktour precompute 100x100')" MiB '<= 32'
    bytes=$(($(wc -c <tours.bin)))
    row Size "$bytes bytes" "$bytes * 8 / (10000 * 9999)" 'bits a move' '<= 2.05'
    in_y 'verify tours.bin' '<= 0.4'
    start=$(draw 0 1 10000)
    in_y "lookup tours.bin $start" '<= 0.005'
    [ "$(ktour lookup tours.bin "$start" | referee 100 100)" = "$start" ]

    odd=$((2 * $(draw 1 50 60) + 1))x$((2 * $(draw 2 50 60) + 1))
    for board in "$odd" "$(draw 3 30 70)x$(draw 4 150 250)" "$(draw 5 400 600)x$(draw 6 13 25)" \
        "$(draw 7 8 12)x$(draw 8 800 1200)"; do
        took=$(ms "ktour precompute $board")
        tours=$(ktour verify tours.bin | sed 's/.* \([0-9]*\) tours.*/\1/')
        row "\`precompute $board\`" "$took ms" \
            "$took / $Y * 1e8 / ($tours * (${board%x*} * ${board#*x} - 1))" 'Y for 10^8 moves' '<= 0.8'
    done
    for job in 3x2001:'<= 3' 4x2000: 5x2001: '1000x1000 --compact:'; do
        in_y "precompute ${job%:*}" "${job#*:}"
        ktour verify tours.bin >log
    done
    against 'precompute 8x8' 'precompute 8x8 -j 1' '<= 1.25'
    against 'precompute 20x20' 'precompute 20x20 -j 1' '<= 1'
}

# Holes come in pairs, so an odd side keeps an odd number of squares.
bench_compact() {
    heading 'Compact tables'
    holes 101 101 100 "$seed" >101x101-10% && holes 301 301 50 "$seed" >301x301-5%
    while IFS='|' read -r board most bytes; do
        in_y "precompute $board --compact" "<= $most" </dev/null
        row Size '' "$(wc -c <tours.bin) / 1000" kB "<= $bytes"
        in_y 'verify tours.bin' "<= $most" </dev/null
    done <<'END'
301x301|0.05|100
1001x1001|0.5|2000
101x101 --end 1|0.02|40
101x101-10%|0.05|40
301x301-5%|0.5|500
3x2001|0.02|20
END
    row 'Peak memory on 1001x1001' '' "$(peak_mib 'ktour precompute 1001 --compact')" MiB '<= 128'
    took=$(median 1 -N 'ktour precompute 4095 --compact')
    row "\`precompute 4095x4095 --compact\`" "$took ms" "$took / $Y" Y
    row 'Peak memory' '' "$(peak_mib 'ktour precompute 4095 --compact -j 2')" MiB '<= 1024'

    relink none 301x301 >odd.bin 2>deepest && ktour precompute 301x300 --compact -o even.bin 2>log
    start=$(cat deepest)
    against "lookup odd.bin $start" "lookup even.bin $start" '<= 3' 'The deepest start of 301x301, and of 301x300'
    for table in odd even; do
        ktour judge $table.bin -o $table.c && ${CC:-cc} -O2 $table.c -o $table
        ktour header $table.bin --lang js -o $table.mjs && ktour header $table.bin --lang python -o $table.py
        echo "import { tour } from './$table.mjs'; for (let i = 0; i < 30; i++) tour($start);" >$table-tours.mjs
        echo "import $table; [$table.tour($start) for i in range(10)]" >$table-tours.py
    done
    [ "$(./odd <deepest | referee 301 301)" = "$start" ]
    for job in 'the judge:sh -c "./@ <deepest"' 'JavaScript:node @-tours.mjs' 'Python:python3 @-tours.py'; do
        command=${job#*:}
        by_turns "$(echo "$command" | sed s/@/odd/)" "$(echo "$command" | sed s/@/even/)"
        row "The same in ${job%%:*}" "$took ms" "$ratio" times '<= 3'
    done
}

# start_on DRAWING MOST: a start that has a tour, which is left in "tour".
start_on() {
    start=$(draw 20 1 "$2")
    until ktour solve "$1" "$start" >tour 2>log; do
        [ $((start += 1)) -le $(($2 + 20)) ] || return
    done
    echo "$start"
}

bench_shapes() {
    heading Shapes
    sed 1d "$root/tests/data/shapes.tsv" | awk '{ file = "known-" NR; gsub("/", "\n", $2); print $2 >file; close(file) }'
    # shellcheck disable=SC2016
    took=$(median 9 'for shape in known-*; do ktour precompute $shape || [ $? -eq 1 ] || exit; done')
    row "\`precompute\` of the 129 boards of shapes.tsv" "$took ms" "$took / $Y" Y '<= 0.4'
    holes 50 50 100 "$seed" >50x50-10% && holes 100 100 100 "$seed" >100x100-10%
    holes 100 100 10 "$seed" >100x100-1% && holes 300 300 50 "$seed" >300x300-5%
    holes 1000 1000 10 "$seed" >1000x1000-1%
    for job in 50x50-10%:'<= 1' 100x100-10%:'<= 15'; do
        in_y "precompute ${job%:*}" "${job#*:}"
        ktour verify tours.bin >log
    done
    row 'Peak memory' '' "$(peak_mib 'ktour precompute 100x100-10%')" MiB '<= 64'
    start=$(start_on 100x100-1% 9000)
    in_y "solve 100x100-1% $start --closed" '<= 0.01'
    ktour solve 100x100-1% "$start" --closed | referee 100 100 closed 100x100-1% >log
    for job in 300x300-5%:'<= 0.25' 1000x1000-1%:'<= 4'; do
        shape=${job%:*} && size=${shape%-*} && start=$(start_on "$shape" 80000)
        referee "${size%x*}" "${size#*x}" "$shape" <tour >log
        in_y "solve $shape $start" "${job#*:}"
    done
    row 'Peak memory' '' "$(peak_mib "ktour solve $shape $start")" MiB '<= 512'
}

bench_questions() {
    heading Questions
    [ "$(ktour count 6x6 | tail -n 1)" = 'total 6637920' ]
    in_y 'count 6x6' '<= 0.6'
    in_y 'count 8x8'
    # Each opening is timed briefly, and the slowest again at length.
    slowest=$(sed -n 's/^8x8\t\(.*\)\t.*/\1/p' "$root/tests/data/openings.tsv" | while read -r opening; do
        echo "$(median 30 -N -i "ktour solve 8 $opening") $opening"
    done | sort -rn | sed 's/^[^ ]* //; q')
    against "solve 8 $slowest" 'solve 8 1' '<= 1.5' 'The slowest hint of openings.tsv on 8x8'
    start=$(draw 21 1 1000)
    end=$((2000 * $(draw 22 1 499) + 2 * $(draw 23 0 499) + 1 + start % 2))
    in_y "solve 1000x1000 $start --end $end" '<= 0.1'
    ktour solve 1000x1000 "$start" --end "$end" | ktour check 1000x1000 --start "$start" --end "$end" >log
    for round in 1 2 3 4 5 6 7 8 9; do
        ktour solve 1000x1000 "$(draw $((23 + round)) 1 1000000)" --seed "$((seed % 1000000 + round))" |
            cut -d ' ' -f 1-1001 >opening
        median 5 -N "ktour solve 1000x1000 $(cat opening)" && echo
    done | sort -n >openings
    for job in 5:median 9:slowest; do
        took=$(sed -n "${job%:*}p" openings)
        row "\`solve 1000x1000\` after 1,000 opening moves, the ${job#*:} of nine" "$took ms" "$took / $Y" Y '<= 0.1'
    done
    in_y "precompute 50x50 --end $(draw 25 1 2500)" '<= 0.25'
    ktour verify tours.bin >log
    for job in 'precompute 5x6' 'precompute 100x100' 'solve 1000x1000 1'; do
        against "$job --seed $((seed % 1000000 + 1))" "$job" '<= 2'
    done
}

# Writes each shape of a file of tests/data/ to a file of its name, and prints the names.
shapes_of() {
    awk 'NR > 1 { gsub("/", "\n", $2); print $2 >($1 ".txt"); print $1 }' "$root/tests/data/$1"
}

# once COMMAND TARGET [MIB]: for work of seconds, one run gives the time, the memory and the answer.
once() {
    # shellcheck disable=SC2086
    env time -f '%e %M' -o used ktour $1 >answer
    read -r seconds kib <used
    row "\`$1\`" "$seconds s" "$seconds * 1000 / $Y" Y "$2"
    [ -z "${3:-}" ] || row 'Peak memory' '' "$kib / 1024" MiB "<= $3"
}

bench_counts() {
    heading 'Exact counts and narrow levels'
    in_y 'count 7x8 --closed' '<= 1'
    row 'Peak memory' '' "$(peak_mib 'ktour count 7x8 --closed')" MiB '<= 128'
    for name in $(shapes_of large-counts.tsv); do
        once "count $name.txt" '<= 10' "$([ "$name" != 7x7 ] || echo 1024)"
        [ "$(sed '$d' answer | xargs)" = "$(grep "^$name$(printf '\t')" "$root/tests/data/large-counts.tsv" | cut -f 3)" ]
    done
    in_y 'count 5x20' '<= 2'
    in_y 'count 3x100' '<= 0.5'
    for name in $(shapes_of narrow-shapes.tsv); do
        took=$(median 5 -N -i "ktour precompute $name.txt")
        row "\`precompute $name.txt\`" "$took ms" "$took / $Y" Y '<= 0.5'
    done
}

# Not among the usual parts, as it takes long and needs 2 GiB.
bench_chessboard() {
    heading 'The closed tours of 8x8'
    once 'count 8x8 1 --closed --effort 3' '<= 20' 4096
    [ "$(($(cat answer) / 2))" = "$(awk -F '\t' '$1 == "8x8" { print $3 }' "$root/tests/data/totals.tsv")" ]
}

bench_library() {
    heading 'The library and the package'
    cp "$build/npm/package/"* "$root/scripts/bench/library.mjs" .
    sed -n 's/^8x8\t\(.*\)\t.*/\1/p' "$root/tests/data/openings.tsv" >openings
    native=$(library hints <openings) took=$(node library.mjs hints <openings)
    row 'The slowest hint of openings.tsv on 8x8' "$native ms" "$native / $Y" Y '<= 0.0003'
    row 'The same in Node' "$took ms" "$took / $native" times '<= 3'
    echo 'import { Board } from "./ktour.js"; new Board("8x8").solve([1]);' >load.js && : >empty.js
    by_turns 'node load.js' 'node empty.js'
    took=$(calc "$took - $took / $ratio")
    row 'Loading the package and solving 8x8, beyond an empty Node run' "$(printf %.3g "$took") ms" "$took / $Y" Y '<= 0.03'
    for job in C:library 'Node:node library.mjs'; do
        took=$(peak_mib "${job#*:} repeat 1000000")
        row "Memory of a million calls in ${job%%:*}, against a thousand" "${took%.*} MiB" \
            "$took / $(peak_mib "${job#*:} repeat 1000")" times
        ${job#*:} large 1000x1000 >calls
        while read -r call took; do
            row "A $call on 1000x1000 in ${job%%:*}" "$took ms" "$took / $Y" Y
        done <calls
    done
}

bench_text() {
    heading 'Text and source code'
    for format in list grid json; do
        ktour solve 1000x1000 7 --format $format >"tour.$format"
        in_y "check 1000x1000 tour.$format"
    done
    ktour precompute 45x45 -o limit.bin 2>log
    for language in c js python; do
        in_y "header limit.bin --lang $language"
    done
}

# solve ROWS COLS START CLOSED TARGET
solve() {
    in_y "solve $1x$2 $3${4:+ --closed}" "$5"
    [ "$(ktour solve "$1x$2" "$3" ${4:+--closed} | referee "$1" "$2" ${4:+closed})" = "$3" ]
}

bench_single() {
    heading 'Single tours and submissions'
    solve 1000 1000 "$(draw 9 1 1000000)" closed '<= 0.035'
    solve "$(draw 10 200 250)" "$(draw 11 3000 4000)" "$((2 * $(draw 12 0 299999) + 1))" '' ''
    for board in 8x8 3x4095 4x4096 5x4095 4096x4096; do
        solve "${board%x*}" "${board#*x}" "$((2 * $(draw 13 0 31) + 1))" '' ''
    done
    for problem in sicily1153 uva10255; do
        in_y "judge --problem $problem"
    done
}

# scales WORK COMMAND: @ in the command stands for "small" and "large", which is 10 times the work.
scales() {
    small=ktour\ $(echo "$2" | sed 's/@/small/g; s/SIZE/300x300/')
    large=ktour\ $(echo "$2" | sed 's/@/large/g; s/SIZE/900x1000/')
    took=$(ms "$large")
    row "$1, time" "$took ms" "$took / $(ms "$small")" times '<= 12'
    took=$(peak_mib "$large")
    row "$1, memory" "${took%.*} MiB" "$took / $(peak_mib "$small")" times '<= 12'
}

bench_scaling() {
    heading 'Ten times the work'
    for size in small:300x300:100000 large:900x1000:1000000; do
        name=${size%%:*} board=${size#*:} && board=${board%:*}
        ktour precompute "$board" --compact -o "$name.bin" 2>log
        ktour lookup "$name.bin" 7 --format grid >"$name.grid"
        queries "${size##*:}" >"$name.in" && judge-8x8 <"$name.in" >"$name.out"
    done
    ktour precompute 16x26 -o small-chess.bin 2>log && ktour precompute 51x26 -o large-chess.bin 2>log
    ktour judge small.bin -o judge.c && ${CC:-cc} judge.c -o judge
    [ "$(echo 7 | ./judge | referee 300 300)" = 7 ]
    scales header 'header @.bin'
    scales judge 'judge @.bin'
    scales check 'check SIZE @.grid'
    scales grade 'grade sicily1153 @.in @.out'
    for format in list grid json svg; do
        scales "lookup as $format" "lookup @.bin 7 --format $format"
    done
    scales 'lookup as chess' 'lookup @-chess.bin --format chess'
}

greedy_squares=$(greedy 100 | sed 's/.*, \([0-9]*\) squares.*/\1/')
Y=$(ms 'greedy 100')
echo "Y = $Y ms, seed $seed."
for part in ${PARTS:-judge tables compact single shapes questions counts library text scaling}; do
    "bench_$part"
done
