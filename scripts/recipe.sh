# shellcheck shell=sh
# A table holds its shape, but not where that came from. So make keeps a file "recipe" beside it, with
# a key and a value on each line:
#   drawing  its path, from the top of the project if it is inside
#   cksum    of the drawing when the table was made
#   squares, holes  the values of those options
# These functions work on the recipe in $folder.

# recipe KEY: prints the value, if there is one.
recipe() {
    [ ! -f "${folder:?}/recipe" ] || sed -n "s/^$1 //p" "$folder/recipe" | tr -d '\r'
}

# Git may change the line ends of a drawing, which does not change the board.
drawing_sum() {
    tr -d '\r' <"$1" | cksum
}

# One spelling for each file, which is the same in each clone.
drawing_path() {
    case $1 in /*) path=$1 ;; *) path=./$1 ;; esac
    path=$(cd -P "${path%/*}/" && pwd)/${path##*/}
    printf '%s\n' "${path#"$(pwd -P)"/}"
}

# drawing_for BOARD: prints the drawing that BOARD means, if there is one: itself, or the recipe's.
drawing_for() {
    if [ -f "$1" ] && ! is_size "$1"; then
        drawing_path "$1"
    elif [ -f "$(recipe drawing)" ]; then
        recipe drawing
    fi
}

# size_of BOARD: ROWSxCOLS for a size however it is spelled, and else nothing.
size_of() {
    printf '%s\n' "$1" | LC_ALL=C sed -n 's/×/x/; s/[X*]/x/; s/^ *//; s/ *$//; s/ *x */x/; s/^[0-9][0-9]*$/&x&/
        s/^0*\([0-9][0-9]*\)x0*\([0-9][0-9]*\)$/\1x\2/p'
}

is_size() {
    [ -n "$(size_of "$1")" ]
}

# The --prefix of the header in the folder.
header_prefix() {
    [ ! -f "$folder/tours_table.h" ] ||
        sed -n 's/^static int \(.*\)_square(int start, int step).*/\1/p' "$folder/tours_table.h"
}
