#!/bin/sh
# "make lint": the linters on all code, and both compilers with strict warnings as errors.
# Usage: lint.sh BUILD FLAG...
set -eu
build=$1
shift
strict='-O2 -Werror -Wall -Wextra -pedantic -Wshadow -Wconversion -Wstrict-prototypes
    -Wmissing-prototypes -Wcast-qual -Wwrite-strings -Wformat=2 -Wundef -Wvla -Wdouble-promotion
    -Wenum-conversion'
judges=$(find src/judge -name '*.c')
sources=$(find src -name '*.c' ! -path 'src/judge/*')
others=$(find tests scripts -name '*.c')
judge_flags="-ansi -Idata/8x8 -I$build/lint"

step() {
    echo "lint: $1"
}

# may_use FOLDER PATTERN: includes never run against the order of src/README.md.
may_use() {
    if grep -n '^#include "' "src/$1"/* | grep -Ev "#include \"($1/|$2)"; then
        echo "lint: src/$1 may include only: $2" >&2
        exit 1
    fi
}

step includes
may_use base base/
may_use board base/
for folder in read print table quick exact frontier; do
    may_use $folder '(base|board)/'
done
may_use find '(base|board|read)/'
may_use search '(base|board|quick|exact|frontier)/'
may_use generate '(base|board|print|table)/'
may_use pipeline '(base|board|table|search|generate)/'
may_use contest '(base|board|read|table|search|generate|pipeline)/'
may_use library '(base|board|read|table|search)/|pipeline/absence'
may_use judge '(io|tours_table|circuits)\.h"'
if grep -nE '"[^"]*(--[a-z]{3}|COMPACT)' src/*/*.[ch] | grep -vE '^src/cli/|^[^"]*(/\*| \* )'; then
    echo "lint: only src/cli names options and make's variables" >&2
    exit 1
fi

step clang-format
find src tests scripts -name '*.[ch]' -exec clang-format-22 --dry-run --Werror {} +

step shellcheck
find .ci scripts tests \( -name '*.sh' -o -name run \) -exec shellcheck -x {} +

step 'eslint and tsc'
PATH=$PWD/.ci/node_modules/.bin:$PATH # "npm ci --prefix .ci" installs them
eslint --config .ci/eslint.config.js src/js tests scripts .ci
tsc --allowJs --checkJs --noEmit --strict --target esnext src/js/*.js

step mandoc
mandoc -T lint -W warning src/cli/ktour.1

mkdir -p "$build/lint"
"$build/ktour" judge --problem uva10255 |
    sed -n '/^#ifndef CIRCUITS_H/,/^#endif .* CIRCUITS_H/p' >"$build/lint/circuits.h"

# shellcheck disable=SC2086 # the lists are meant to be split
{
    for compiler in gcc clang-22; do
        step $compiler
        for file in $sources; do
            $compiler "$@" $strict -c "$file" -o "$build/lint/object.o"
        done
        for file in $judges; do
            $compiler $judge_flags $strict -c "$file" -o "$build/lint/object.o"
        done
    done

    step clang-tidy
    {
        for file in $sources $others; do echo "$file" -- "$@" -Idata/8x8 -Isrc/library; done
        for file in $judges; do echo "$file" -- $judge_flags; done
    } | xargs -L 1 -P "$(getconf _NPROCESSORS_ONLN)" clang-tidy-22 --quiet 2>"$build/lint/log" ||
        { grep -v ' generated\.$' "$build/lint/log" >&2; exit 1; }
}
