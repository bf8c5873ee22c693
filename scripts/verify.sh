#!/bin/sh
# "make verify": has ktour check each board's table and header, and then compiles and asks its
# judge. It changes nothing in DATA.
# Usage: verify.sh KTOUR DATA BOARD [OPTION...]
set -eu
ktour=$1 data=$2 asked=$3
shift 3
scripts=$(dirname "$0")
# shellcheck source=scripts/recipe.sh
. "$scripts/recipe.sh"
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
    # shellcheck disable=SC2046 # the flags are meant to be split
    ${CC:-cc} -O1 -I"$folder" $(sh "$scripts/prefix.sh" "$folder") "$scripts/../src/judge/sicily.c" -o "$scratch/judge" ||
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

# The table must be that of its drawing, or of the size that its folder is named for.
verify_board() {
    [ "$board" = "$asked_board" ] && source=$asked || source=$board
    drawing=$(drawing_for "$source") owner=$(recipe drawing) squares=$(recipe squares) holes=$(recipe holes)
    if [ -f "$owner" ] && [ "$drawing" != "$owner" ]; then
        fail "this is the table of $owner, and not of $drawing"
    elif [ -n "$drawing" ]; then
        "$ktour" verify "$table" --board "$drawing" ${squares:+--squares "$squares"} ${holes:+--holes "$holes"} "$@" \
            >/dev/null || fail "\"make precompute\" with $drawing as its BOARD makes the table anew"
    elif [ -n "$owner" ]; then
        echo "verify: $folder: its drawing $owner is gone, so the table is checked alone" >&2
    elif is_size "$board" && [ "$(size_of "$board")" != "$size" ]; then
        fail "tours.bin is for another board, $size"
    fi
}

verify_modules() {
    for module in js:tours.mjs python:tours.py; do
        [ ! -f "$folder/${module#*:}" ] ||
            "$ktour" verify "$table" --header "$folder/${module#*:}" --lang "${module%:*}" "$@" >/dev/null ||
            fail "\"make precompute\" with its BOARD writes ${module#*:} anew"
    done
}

asked_board=$(sh "$scripts/board.sh" "$asked")
for board in 8x8 5x6 "$asked_board"; do
    folder=$data/$board
    [ -f "$folder/tours.bin" ] || fail "tours.bin is missing; \"make precompute\" with that BOARD makes it"
done
for folder in "$data"/*/; do
    folder=${folder%/}
    board=${folder##*/} table=$folder/tours.bin header=$folder/tours_table.h prefix=$(header_prefix)
    [ -e "$table" ] || [ -e "$header" ] || continue # a precompute that was killed leaves that
    summary=$("$ktour" verify "$table" --fresh --header "$header" ${prefix:+--prefix "$prefix"} "$@") || {
        "$ktour" verify "$table" --fresh "$@" >/dev/null 2>&1 ||
            fail "\"make precompute\" with its BOARD makes both files anew"
        fail "\"$ktour header $table -o $header${prefix:+ --prefix $prefix}\" writes the header anew"
    }
    size=${summary##*: ok: }
    size=${size%%[, ]*}
    verify_board "$@"
    verify_modules "$@"
    verify_judge
    printf '%s; its header and judge agree\n' "$summary"
done
