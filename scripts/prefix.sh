#!/bin/sh
# Prints the compiler flags that let the judge use the header in FOLDER, if that has a --prefix.
# Usage: prefix.sh FOLDER
set -eu
folder=$1
# shellcheck source=scripts/recipe.sh
. "$(dirname "$0")/recipe.sh"

prefix=$(header_prefix)
capitals=$(printf '%s' "$prefix" | tr '[:lower:]' '[:upper:]')
[ "${prefix:-tours}" = tours ] || echo "-Dtours_tour=${prefix}_tour"
[ "${capitals:-TOURS}" = TOURS ] || echo "-DTOURS_SQUARES=${capitals}_SQUARES -DTOURS_LENGTH=${capitals}_LENGTH"
