#!/bin/sh
# Succeeds if the table in FOLDER may not be that of the drawing that BOARD means. Needs no ktour.
# Usage: stale.sh FOLDER BOARD
set -eu
folder=$1
# shellcheck source=scripts/recipe.sh
. "$(dirname "$0")/recipe.sh"

drawing=$(drawing_for "$2")
[ -n "$drawing" ] || exit 1
[ "$drawing" != "$(recipe drawing)" ] || [ "$(drawing_sum "$drawing")" != "$(recipe cksum)" ]
