#!/bin/sh
# Part of CI: the JavaScript package, installed from its tarball, and its page in Chromium.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

holds 'project_make npm web BUILD="$BUILD" && cp "$BUILD/$(ktour --version | tr " " -).tgz" ktour.tgz'
holds 'test "$(wc -c <ktour.tgz)" -le 100000'
echo '{"type":"module"}' >package.json
holds 'npm install --offline --no-audit --no-fund --cache cache ./ktour.tgz'
expect 0 ' openings agree' 'cp "$ROOT/tests/js/answers.mjs" . && node answers.mjs "$ROOT/tests/data"'

# Each line of the example that prints says in a comment what it prints.
sed -n '/^```js$/,/^```$/p' node_modules/ktour/README.md | sed '/^```/d' >example.ts
holds 'tsc --strict --module nodenext --target esnext example.ts'
prints "$(sed -n 's|.*; // ||p' example.ts)" 'test -s example.js && node example.js'
echo 'import { Board } from "ktour"; new Board("8").solve([1]).squares;' >careless.ts
expect 2 "'squares' does not exist" 'tsc --strict --module nodenext --target esnext careless.ts'

prints 'won by keyboard, mouse and touch' 'node "$ROOT/tests/js/browser.mjs" "$BUILD/play.html" "$PWD"'
