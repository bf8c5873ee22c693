#!/bin/sh
# Prints the name that make gives to the folder and the judge of a BOARD, or nothing if it has none:
# ROWSxCOLS for a size however it is spelled, and else the drawing's file name less its ending.
# Usage: board.sh BOARD
set -eu
export LC_ALL=C
# shellcheck source=scripts/recipe.sh
. "$(dirname "$0")/recipe.sh"

name=$(size_of "$1")
if [ -z "$name" ] && [ -f "$1" ]; then
    name=${1##*/}
    name=$(printf '%s' "${name%.*}" | tr -c 'A-Za-z0-9_\200-\377' - | tr -s -- -)
    if is_size "$name"; then
        echo "ktour: $1 would take the folder of a rectangle; give the drawing another name" >&2
        name=
    fi
elif [ -z "$name" ] && [ -z "$(printf '%s' "$1" | tr -d 'A-Za-z0-9_\200-\377-')" ]; then
    name=$1
fi
printf '%s\n' "$name"
