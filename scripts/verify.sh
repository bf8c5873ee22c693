#!/bin/sh
# "make verify": checks each board's table, header and judge. It changes nothing in DATA.
# Usage: verify.sh KTOUR DATA
set -eu
ktour=$1 data=$2
judge_source=$(dirname "$0")/../src/judge/sicily.c
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT TERM

fail() {
    printf 'verify: %s: %s\n' "$folder" "$1" >&2
    printf 'verify: "make precompute BOARD=%s%s" makes its files anew\n' "$board" \
        "${compact:+ COMPACT=1}" >&2
    exit 1
}

# Every start, or an even spread of them where all would be over 2^24 squares of text.
starts() {
    squares=$((${board%x*} * ${board#*x}))
    stride=$((squares * squares / 16777217 + 1))
    start=1
    while [ "$start" -le "$squares" ]; do
        echo "$start"
        start=$((start + stride))
    done
}

# A header holds every stored tour and nothing of their compression, which varies with zlib.
verify_header() {
    "$ktour" header "$folder/tours.bin" -o "$scratch/stored.h" || fail "the table makes no header"
    "$ktour" precompute "$board" ${compact:+--compact} -o /dev/null --header "$scratch/fresh.h" \
        2>"$scratch/log" || fail "a fresh precompute fails: $(cat "$scratch/log")"
    cmp -s "$scratch/stored.h" "$scratch/fresh.h" ||
        fail "the tours in tours.bin differ from a fresh precompute"
    cmp -s "$scratch/stored.h" "$folder/tours_table.h" ||
        fail "tours_table.h is not what tours.bin generates"
}

verify_judge() {
    ${CC:-cc} -O1 -I"$folder" "$judge_source" -o "$scratch/judge" || fail "the judge does not compile"
    starts >"$scratch/starts"
    "$scratch/judge" <"$scratch/starts" >"$scratch/answers" || fail "the judge fails"
    # A line of lookup's for each start: its tour, or on standard error the reason for none.
    xargs "$ktour" lookup "$folder/tours.bin" <"$scratch/starts" >"$scratch/tours" 2>"$scratch/log" || :
    grep -v '^no tour$' "$scratch/answers" | cmp -s - "$scratch/tours" ||
        fail "the judge's tours differ from the table's"
    paste -d : "$scratch/starts" "$scratch/answers" | sed -n 's/:no tour$//p' >"$scratch/denied"
    sed 's/^ktour: no tour from \([0-9]*\):.*/\1/' "$scratch/log" | cmp -s - "$scratch/denied" ||
        fail "the judge and the table differ on which starts have no tour"
}

for folder in "$data"/*/; do
    folder=${folder%/} compact=
    board=${folder##*/}
    summary=$("$ktour" verify "$folder/tours.bin") || fail "tours.bin is not a right table"
    case ${summary##*: ok: } in
    "$board, full, "*) ;;
    "$board, compact, "*) compact=1 ;;
    *) fail "tours.bin is for another board" ;;
    esac
    verify_header
    verify_judge
    printf '%s; its header and judge agree\n' "$summary"
done
