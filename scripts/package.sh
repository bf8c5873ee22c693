#!/bin/sh
# "make npm" and "make web": puts the WebAssembly into the module, and makes the tarball or the page.
# Usage: package.sh npm|web BUILD VERSION
set -eu
build=$2 version=$3
folder=$build/$1/package
rm -rf "$folder" && mkdir -p "$folder"

{
    sed '/^const LIBRARY = /,$d' src/js/ktour.js
    printf 'const LIBRARY = "%s";\n' "$(base64 <"$build/ktour.wasm" | tr -d '\n')"
    sed '1,/^const LIBRARY = /d' src/js/ktour.js
} >"$folder/ktour.js"

if [ "$1" = npm ]; then
    sed "s/@VERSION@/$version/" src/js/package.json.in >"$folder/package.json"
    cp src/js/README.md "$folder"
    tsc --allowJs --declaration --emitDeclarationOnly --strict --target esnext --outDir "$folder" src/js/ktour.js
    tar -czf "$build/ktour-$version.tgz" -C "$build/npm" package
else
    # A page that is opened from disk may not start a module as a Worker, so this is a plain script.
    sed 's/^export //; /^import /d' "$folder/ktour.js" src/js/play.js >"$folder/code"
    sed -e '/^@LEVEL@$/{r data/castle.txt' -e 'd;}' -e "/^@CODE@\$/{r $folder/code" -e 'd;}' src/js/play.html >"$build/play.html"
fi
