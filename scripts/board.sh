#!/bin/sh
# Prints the name that make gives to the folder and the judge of a BOARD, or nothing if it has none:
# ROWSxCOLS for a size however it is spelled, and else the drawing's file name less its ending.
# Usage: board.sh BOARD
set -eu
export LC_ALL=C

size() {
    printf '%s\n' "$1" | sed -n 's/×/x/; s/[X*]/x/; s/^ *//; s/ *$//; s/ *x */x/; s/^[0-9][0-9]*$/&x&/
        s/^0*\([0-9][0-9]*\)x0*\([0-9][0-9]*\)$/\1x\2/p'
}

name=$(size "$1")
if [ -z "$name" ] && [ -f "$1" ]; then
    name=${1##*/}
    name=$(printf '%s' "${name%.*}" | tr -cs 'A-Za-z0-9_\200-\377' '[-*]')
    if [ -n "$(size "$name")" ]; then
        echo "ktour: $1 would take the folder of a rectangle; give the drawing another name" >&2
        name=
    fi
elif [ -z "$name" ] && [ -z "$(printf '%s' "$1" | tr -d 'A-Za-z0-9_\200-\377-')" ]; then
    name=$1
fi
printf '%s\n' "$name"
