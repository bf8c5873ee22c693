# shellcheck shell=sh
# Helpers of the test scripts. A script runs in an empty folder, with ktour and the tools on PATH.
set -u
ROOT=$(pwd)
PATH=$BUILD:$BUILD/tests/tools:$PATH
scratch=$(mktemp -d) || exit 2
trap 'rm -rf "$scratch"' EXIT
mkdir "$scratch/work"
cd "$scratch/work" || exit 2

verdict() {
    if [ "$1" -eq 0 ]; then
        printf 'ok %s\n' "$2" | head -n 1
    else
        printf 'FAIL %s\n' "$2"
        head -n 8 "$scratch/said" | cut -c 1-300 | sed 's/^/    /'
    fi
}

# expect STATUS TEXT CODE: the shell code exits so, and prints TEXT on either stream.
expect() {
    (eval "$3") >"$scratch/said" 2>&1
    status=$?
    said=$(cat "$scratch/said")
    echo "(status $status; expected $1 and: $2)" >>"$scratch/said"
    case $status:$said in
    "$1":*"$2"*) verdict 0 "$3" ;;
    *) verdict 1 "$3" ;;
    esac
}

# prints TEXT CODE: the code succeeds and prints exactly TEXT, but for line ends at the end.
prints() {
    said=$(eval "$2" 2>"$scratch/said") && [ "$said" = "$1" ]
    status=$?
    printf '%s\n' "$said" >>"$scratch/said"
    verdict "$status" "$2"
}

# holds CODE: the code succeeds.
holds() {
    expect 0 '' "$1"
}

count_to() {
    awk -v last="$1" 'BEGIN { for (i = 1; i <= last; i++) print i }'
}

endless() {
    awk -v text="$1" 'BEGIN { for (i = 0; i < 10; i++) text = text text; for (;;) printf "%s", text }' 2>/dev/null
}

# compile PROGRAM ARGUMENT...: as strict C89, with the sanitizers of the build under test.
compile() {
    # shellcheck disable=SC2086
    ${CC:-cc} -O -ansi -Wall -Wextra -pedantic -Werror ${SANITIZE:-} -o "$@"
}

# project_make ARGUMENT...: make in the project, free of the options of the make that runs us.
project_make() {
    MAKEFLAGS='' "${MAKE:-make}" -s -C "$ROOT" OPENMP="$OPENMP" "$@"
}

# readme_block LANGUAGE: the lines of the README's code blocks of that kind.
readme_block() {
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$ROOT/README.md" | sed '/^```/d'
}
