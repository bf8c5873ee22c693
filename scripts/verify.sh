#!/bin/sh
# "make verify": has ktour check each board's table and header, and then compiles and asks its
# judge. It changes nothing in DATA.
# Usage: verify.sh KTOUR DATA BOARDS_THAT_MUST_BE_THERE [OPTION...]
set -eu
ktour=$1 data=$2 required=$3
shift 3
scripts=$(dirname "$0")
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
trap 'exit 2' HUP INT TERM

fail() {
    printf 'verify: %s: %s\n' "$folder" "$1" >&2
    exit 1
}

# Every start, or an even spread of them where all would be over 2^24 squares of text.
starts() {
    awk -v squares=$((${size%x*} * ${size#*x})) 'BEGIN {
        for (start = 1; start <= squares; start += int(squares * squares / 16777217) + 1) print start }'
}

verify_judge() {
    ${CC:-cc} -O1 -I"$folder" "$scripts/../src/judge/sicily.c" -o "$scratch/judge" ||
        fail "the judge does not compile"
    # lookup refuses a hole, so those are found in one of its tours, and left out of its questions.
    "$ktour" lookup "$table" 2>/dev/null | sed q | tr ' ' '\n' >"$scratch/squares"
    starts >"$scratch/starts"
    "$scratch/judge" <"$scratch/starts" >"$scratch/answers" || fail "the judge fails"
    [ "$(wc -l <"$scratch/answers")" = "$(wc -l <"$scratch/starts")" ] || fail "the judge skips a start"
    awk 'NR == FNR { asked[$1]; next } $1 in asked' "$scratch/starts" "$scratch/squares" | sort -n |
        xargs "$ktour" lookup "$table" >"$scratch/tours" 2>/dev/null || :
    grep -v '^no tour$' "$scratch/answers" | cmp -s - "$scratch/tours" ||
        fail "the judge's tours differ from the table's"
    paste -d ' ' "$scratch/starts" "$scratch/answers" | awk '$2 != $1 && $2 != "no" { exit 1 }' ||
        fail "the judge answers another start"
}

for board in $required; do
    folder=$data/$board
    [ -f "$folder/tours.bin" ] || fail "tours.bin is missing; \"make precompute BOARD=$board\" makes it"
done
for folder in "$data"/*/; do
    folder=${folder%/}
    board=${folder##*/} table=$folder/tours.bin header=$folder/tours_table.h
    [ -e "$table" ] || [ -e "$header" ] || continue # a precompute that was killed leaves that
    summary=$("$ktour" verify "$table" --fresh --header "$header" "$@") || {
        "$ktour" verify "$table" --fresh "$@" >/dev/null 2>&1 ||
            fail "\"make precompute\" with its BOARD makes both files anew"
        fail "\"$ktour header $table -o $header\" writes the header anew"
    }
    size=${summary##*: ok: }
    size=${size%%[, ]*}
    case $(sh "$scripts/board.sh" "$board") in
    "$size") ;;
    *[!0-9x]* | '') ;;
    *) fail "tours.bin is for another board, $size" ;;
    esac
    verify_judge
    printf '%s; its header and judge agree\n' "$summary"
done
