#!/bin/sh
# Part of CI: no case that runs ktour passes if ktour only fails. Such a case would assert nothing.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

mkdir -p broken/tests
ln -s "$BUILD/tests/tools" broken/tests/tools
printf '#!/bin/sh\nexit 99\n' >broken/ktour && chmod +x broken/ktour
broken=$PWD/broken

# pipeline.sh builds a ktour of its own, and writes.sh waits for what ktour says.
for script in check contest counts json judge questions shapes solve tables usage; do
    (cd "$ROOT" && BUILD=$broken sh "tests/cli/$script.sh" </dev/null >"$broken/log" 2>&1)
    prints '' "grep -q '^FAIL ' broken/log && { grep '^ok ' broken/log || :; } # of $script.sh"
done
