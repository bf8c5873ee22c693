#!/bin/sh
# "make precompute": writes a board's table and header. What is not given stays as the old table has it.
# Usage: precompute.sh KTOUR FOLDER BOARD COMPACT OPTIONS [OPTION...]
set -euf
ktour=$1 folder=$2 board=$3 compact=$4 options=$5
shift 5

old=
if [ -f "$folder/tours.bin" ] && { [ -z "$compact" ] || [ "$options" = keep ]; }; then
    old=$("$ktour" verify "$folder/tours.bin" "$@") ||
        echo "ktour: making it anew, from what is given alone" >&2
    old=${old##*: ok: }
fi
[ -n "$compact" ] || case $old in *', compact, '*) compact=1 ;; *) compact=0 ;; esac
case $(printf '%s' "$compact" | tr '[:upper:]' '[:lower:]') in
1 | y | yes | true | on) set -- "$@" --compact ;;
0 | n | no | false | off) ;;
*) echo "ktour: COMPACT must be 1 or 0, or yes or no" >&2 && exit 2 ;;
esac
case $options:$old in
keep:*' hole'*) [ -f "$board" ] || { echo "ktour: $folder has holes; give its drawing as BOARD, or its OPTIONS" >&2 && exit 2; } ;;
esac
[ "$options" != keep ] ||
    options=$(echo "$old" | tr , '\n' | sed -n 's/^ closed$/--closed/p; s/^ end /--end /p; s/^ seed /--seed /p')

trap 'rmdir "$folder" 2>/dev/null || :' EXIT
trap 'exit 2' HUP INT TERM
mkdir -p "$folder"
# shellcheck disable=SC2086 # the options are meant to be split
"$ktour" precompute $options "$@" -o "$folder/tours.bin" --header "$folder/tours_table.h" -- "$board"
