#!/bin/sh
# "make test": runs the unit tests and the scripts of tests/cli/, from the top of the project.
# Each prints a line "ok NAME" or "FAIL NAME" for each case.
# Usage: run.sh BUILD [SCRIPT...]
set -u
BUILD=$(cd "$1" && pwd) || exit 2
export BUILD
shift
[ $# -gt 0 ] || set -- "$BUILD/tests/unit-tests" tests/cli/*.sh
log=$BUILD/tests/log

: >"$log"
for suite; do
    case $suite in
    *.sh) sh "$suite" ;;
    *) "$suite" ;;
    esac >"$log.part" 2>&1 </dev/null || echo "FAIL $suite stopped early" >>"$log.part"
    grep -av '^ok ' "$log.part"
    printf '%4d ok in %s\n' "$(grep -ac '^ok ' "$log.part")" "${suite##*/}"
    cat "$log.part" >>"$log"
done
failed=$(grep -ac '^FAIL ' "$log")
echo "$(grep -ac '^ok ' "$log") passed, $failed failed"
[ "$failed" -eq 0 ]
