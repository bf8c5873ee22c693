#!/bin/sh
# The soak test, which "make sweep" runs.
# It shows that the search finishes, on far more boards than the tests try.
# Usage: soak.sh BUILD [full|quick] [SEED]
set -eu
build=$1 ktour=$1/ktour referee=$1/tests/tools/referee size=${2:-full} seed=${3:-$(date +%s)}
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT TERM

fail() {
    echo "soak: $1 failed, with seed $seed" >&2
    cat "$scratch/said" >&2
    exit 1
}

# Every start: precompute searches each, and verify reads each tour back.
soak_table() {
    "$ktour" precompute "$1x$2" -o "$scratch/table" 2>"$scratch/said" || fail "precompute $1x$2"
    "$ktour" verify "$scratch/table" >"$scratch/said" 2>&1 || fail "verify of $1x$2"
}

soak_start() {
    found=$("$ktour" solve "$1x$2" "$3" ${4:+--closed} 2>"$scratch/said" |
        "$referee" "$1" "$2" ${4:+closed}) || :
    [ "$found" = "$3" ] || fail "solve $1x$2 $3 $4"
}

# One job a line: KIND ROWS COLS START. The quick run is a seeded sample of the small ones.
list_jobs() {
    awk -v seed="$seed" -v size="$size" '
    function job(kind, rows, cols, start) {
        if (size == "full" || (rand() < (kind == "open" ? 0.03 : 0.005) && rows * cols < 300000))
            print kind, rows, cols, start
    }
    function both_ways(kind, rows, cols) {
        job(kind, rows, cols, 1 + int(rand() * rows * cols))
        if (rows != cols) job(kind, cols, rows, 1 + int(rand() * rows * cols))
    }
    function side() { return int(exp(log(5) + rand() * log(4097 / 5))) }
    BEGIN {
        srand(seed)
        for (rows = 3; rows <= 64; rows++)
            for (cols = rows; cols <= (rows <= 8 ? 300 : 64); cols++)
                if (rows * cols > 18 || rows * cols == 12) both_ways("table", rows, cols)
        for (cols = 6; cols <= 4096; cols++) {
            if (cols % 2 == 0 && cols >= 10) both_ways("closed", 3, cols)
            if (cols % 2 == 0) both_ways("closed", 5, cols)
            both_ways("closed", 6, cols)
        }
        for (i = 0; i < 2000; i++) {
            rows = i < 3 ? 4096 - i % 2 : i % 10 == 0 ? 3 : side()
            cols = i < 3 ? 4096 - int((i + 1) / 2) : side() + (rows == 3) * 4
            if (cols > 4096) cols = 4096
            start = int(rand() * rows * cols)
            if (rows * cols % 2 == 1) start -= start % 2
            job(rows * cols % 2 == 0 && i % 3 == 0 ? "closed" : "open", rows, cols, start + 1)
        }
        for (i = 0; i < 200; i++) {
            cols = side()
            job("open", 4, cols, 1 + int(rand() * cols) + i % 2 * 3 * cols)
            job("open", cols, 4, 1 + int(rand() * cols) * 4 + i % 2 * 3)
        }
    }'
}

# Shapes: against exhaustion and planted tours, and then every start of boards with random holes.
soak_shapes() {
    "$build/tests/unit-tests" "$seed" 60 >"$scratch/said" || fail "a property of shapes or of check"
    for shape in '3 400 5' '4 200 10' '5 200 10' '6 300 25' '8 8 250' '20 20 200' '30 30 400' '50 50 100'; do
        board=$((seed % 1000000 * 25))
        while [ $((board += 1)) -le $((seed % 1000000 * 25 + 25)) ]; do
            # shellcheck disable=SC2086 # the three numbers are meant to be split
            "$build/tests/tools/holes" $shape "$board" >"$scratch/shape"
            "$ktour" precompute "$scratch/shape" -o "$scratch/table" 2>"$scratch/said" || [ $? -eq 1 ] ||
                fail "precompute of 'holes $shape $board'"
        done
    done
    echo "360,000 small shapes, 12,480 planted tours and every start of 200 boards with holes: none undecided"
}

[ "$size" != full ] || soak_shapes
list_jobs >"$scratch/jobs"
while read -r kind rows cols start; do
    case $kind in
    table) soak_table "$rows" "$cols" ;;
    closed) soak_start "$rows" "$cols" "$start" closed ;;
    open) soak_start "$rows" "$cols" "$start" '' ;;
    esac
done <"$scratch/jobs"
awk -v seed="$seed" '{ count[$1]++ } END {
    printf "%d whole boards, %d closed tours, %d open tours, seed %s: no failure\n",
        count["table"], count["closed"], count["open"], seed
    exit NR == 0 }' "$scratch/jobs"
