#!/bin/sh
# "make precompute": writes a board's table, its header and its recipe. What is not given stays as it was.
# Usage: precompute.sh KTOUR FOLDER BOARD COMPACT OPTIONS [OPTION...]
set -euf
ktour=$1 folder=$2 board=$3 compact=$4 options=$5
shift 5
# shellcheck source=scripts/recipe.sh
. "$(dirname "$0")/recipe.sh"

refuse() {
    printf 'ktour: %s\n' "$1" >&2
    exit 2
}

drawing=$(drawing_for "$board") owner=$(recipe drawing)
if [ -f "$owner" ] && [ "$drawing" != "$owner" ]; then
    refuse "$folder is the table of $owner; give $board another name, or remove that folder"
fi
[ -z "$drawing" ] || board=$drawing

old=
if [ -f "$folder/tours.bin" ] && { [ -z "$compact" ] || [ "$options" = keep ]; }; then
    old=$("$ktour" verify "$folder/tours.bin" "$@") ||
        echo "ktour: making it anew, from what is given alone" >&2
    old=${old##*: ok: }
fi
[ -n "$compact" ] || case $old in *', compact, '*) compact=1 ;; *) compact=0 ;; esac
case $(printf '%s' "$compact" | tr '[:upper:]' '[:lower:]') in
1 | y | yes | true | on) compact=--compact ;;
0 | n | no | false | off) compact= ;;
*) refuse 'COMPACT must be 1 or 0, or yes or no' ;;
esac

# The old table's demands, a word on each line. The end keeps its row and column, since its number
# changes when a drawing gets wider.
old_demands() {
    echo "$old" | tr , '\n' | awk 'NR == 1 { split($1, size, "x") }
        $1 == "closed" { print "--closed" }
        $1 == "seed" { print "--seed"; print $2 }
        $1 == "end" { print "--end"; print int(($2 - 1) / size[2]) + 1 "," ($2 - 1) % size[2] + 1 }'
}

squares='' holes='' prefix='' language='' pending=''
if [ "$options" = keep ]; then
    squares=$(recipe squares) holes=$(recipe holes) prefix=$(header_prefix) words=$(old_demands)
    case $drawing$holes:$old in
    :*' hole'*) refuse "$folder has holes; give its drawing as BOARD, or its OPTIONS" ;;
    esac
else # xargs splits words and removes quotes as the shell does, but runs nothing in them.
    words=$(printf '%s\n' "$options" | xargs printf '%s\n') || refuse 'OPTIONS has an unmatched quote'
fi

# The options that outlive this run are taken aside, and the others are passed on.
take() {
    case $1 in
    --squares) squares=$2 ;;
    --holes) holes="${holes:+$holes }$2" ;;
    --prefix) prefix=$2 ;;
    --lang) language=$2 ;;
    esac
}
effort="$*"
while IFS= read -r word; do
    case $pending:$word in
    :) ;;
    :--squares | :--holes | :--prefix | :--lang) pending=$word ;;
    :--squares=* | :--holes=* | :--prefix=* | :--lang=*) take "${word%%=*}" "${word#*=}" ;;
    :*) set -- "$@" "$word" ;;
    *) take "$pending" "$word" && pending= ;;
    esac
done <<END
$words
END
[ -z "$pending" ] || refuse "$pending needs a value"
case $language in '' | c | js | python) ;; *) refuse "'$language' is not a language; choose c, js or python" ;; esac

trap 'rmdir "$folder" 2>/dev/null || :' EXIT
trap 'exit 2' HUP INT TERM
mkdir -p "$folder"
"$ktour" precompute "$@" ${compact:+"$compact"} ${squares:+--squares "$squares"} ${holes:+--holes "$holes"} \
    ${prefix:+--prefix "$prefix"} -o "$folder/tours.bin" --header "$folder/tours_table.h" -- "$board"

{
    [ -z "$drawing" ] || printf 'drawing %s\ncksum %s\n' "$drawing" "$(drawing_sum "$drawing")"
    [ -z "$squares" ] || printf 'squares %s\n' "$squares"
    [ -z "$holes" ] || printf 'holes %s\n' "$holes"
} >"$folder/recipe"
[ -s "$folder/recipe" ] || rm "$folder/recipe"

# The judge needs the C header, so a module goes beside it. Once there, it follows the table.
for module in js:tours.mjs python:tours.py; do
    if [ "$language" = "${module%:*}" ] || [ -f "$folder/${module#*:}" ]; then
        # shellcheck disable=SC2086 # an option and its number
        "$ktour" header "$folder/tours.bin" --lang "${module%:*}" -o "$folder/${module#*:}" $effort
    fi
done
