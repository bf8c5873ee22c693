#!/bin/sh
# The main job, through make, on a copy of data/.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

mk() {
    project_make BUILD="$PWD/build" DATA="$PWD/data" CFLAGS=-O0 "$@"
}
fresh_data() {
    rm -rf data && mkdir data && cp -R "$ROOT/data/8x8" "$ROOT/data/5x6" data/
}
fresh_data

# The judge needs a C compiler and nothing else.
holds 'mk judge LDLIBS=-lmissing OPENMP=-fmissing && test ! -e build/ktour'
prints "$(count_to 64)" 'count_to 64 | build/judge-8x8 | referee 8 8'
prints "$(count_to 30)" 'mk judge BOARD=5X6 && count_to 30 | build/judge-5x6 | referee 5 6'
holds 'test "$(wc -c < data/8x8/tours.bin)" -le 800'

prints 1 'mk run | tail -n 1 | referee 8 8'
holds 'cmp data/8x8/tours_table.h "$ROOT/data/8x8/tours_table.h"'
prints 1 'mk run BOARD=7 COMPACT=1 | tail -n 1 | referee 7 7'
prints 1 'mk run BOARD="3*10" COMPACT=1 | tail -n 1 | referee 3 10'
prints none 'mk judge BOARD=4x5 && echo 6 | build/judge-4x5 | referee 4 5'
expect 0 '7x7, compact, 6 tours, 24 starts without a tour' 'mk verify'
expect 2 'no tour on 4x4' 'mk precompute BOARD=4x4'
expect 2 'COMPACT=1' 'mk precompute BOARD=256x256'
holds 'test ! -e data/4x4 && test ! -e data/256x256'
expect 2 'BOARD must be' 'mk run BOARD="8;touch x"'
expect 2 'BOARD must be' "mk run BOARD=\"8'\\\$(shell touch x)\""
expect 2 'COMPACT must be' 'mk precompute COMPACT=maybe'
expect 0 '6x6, full' 'mk run BOARD=06x06 COMPACT=no && test ! -e data/06x06 && mk verify'
expect 0 '7x7, compact' 'mk run BOARD=7'
expect 0 '7x7, full' 'mk run BOARD=7 COMPACT=0'
expect 0 '6x6, full, end 36, seed 5' 'mk precompute BOARD=6 OPTIONS="--end f1 --seed 5" 2>/dev/null && mk run BOARD=6'
expect 0 '6x6, full, 36 tours' 'mk precompute BOARD=6 OPTIONS='
holds 'mk -j2 precompute judge COMPACT=1 && ktour lookup data/8x8/tours.bin > all && count_to 64 | build/judge-8x8 | cmp - all'
loud() {
    MAKEFLAGS='' "${MAKE:-make}" --no-print-directory -C "$ROOT" OPENMP="$OPENMP" BUILD="$PWD/build" DATA="$PWD/data" CFLAGS=-O0 "$@"
}
prints 1 'rm build/judge-8x8 && loud judge | grep -c "^  CC .*judge-8x8$"'
expect 0 '-O0' 'rm build/judge-8x8 && loud judge V=1'
prints 0 'loud judge | grep -c "^  CC" || :'

cp "$ROOT/data/castle.txt" 'My level.txt'
prints 1 'mk run BOARD="$PWD/My level.txt" | tail -n 1 | referee 6 6 "My level.txt"'
prints none 'rm "My level.txt" build/judge-My-level && mk judge BOARD=My-level && echo 2 | build/judge-My-level | referee 6 6'
expect 0 'My-level/tours.bin: ok: 6x6 with 8 holes' 'mkdir data/9x9 && touch data/9x9/.ktour-killed && mk verify'
expect 0 '6x6 with 2 holes' "mk precompute BOARD=6 OPTIONS=\"--holes '1 2'\" 2>/dev/null && mk precompute BOARD=6"
expect 2 'has holes; give its drawing' 'rm data/6x6/recipe && mk precompute BOARD=6'
expect 2 'give the drawing another name' 'cp "$ROOT/data/castle.txt" 8.txt && mk run BOARD="$PWD/8.txt"'

# A table follows its drawing.
fresh_data
mkdir a b
printf '111111\n111111\n111111\n111111\n111111\n111111\n' | tee a/l.txt >b/l.txt
export level="$PWD/a/l.txt"
holds 'mk precompute BOARD="$level" OPTIONS="--squares 1 --end 6,6" && mk judge verify BOARD="$level"'
sed 's/$/1/' b/l.txt >a/l.txt
expect 2 'another board than' 'mk verify BOARD="$level"'
expect 2 'another board than' 'mk verify'
expect 0 '6x7, full, end 41,' 'mk judge BOARD="$level" && mk verify'
prints 2 'echo 2 | build/judge-l | referee 6 7'
expect 0 '6x6, full, end 36,' 'cp b/l.txt a/l.txt && mk judge BOARD=l'
for goal in precompute judge verify; do
    expect 2 'is the table of' "mk $goal BOARD=\"\$PWD/b/l.txt\""
done
cp "$ROOT/data/castle.txt" 1x.txt
expect 0 '1x/tours.bin: ok' 'mk precompute BOARD="$PWD/1x.txt" && mk verify'
expect 2 'another board than' 'rm data/1x/recipe && cp b/l.txt a/1x.txt && tr 1 . < b/l.txt > 1x.txt && mk verify BOARD="$PWD/1x.txt"'
cp "$ROOT/data/castle.txt" '$(shell touch $(DATA)ran).txt'
holds 'mk run verify BOARD="$PWD/\$(shell touch \$(DATA)ran).txt" OPTIONS="--prefix castle" && test ! -e dataran'
expect 2 'no C identifier' 'mk precompute BOARD=5 OPTIONS="--prefix \"\$(shell touch \$(DATA)ran)\""'
holds 'test ! -e dataran'
expect 0 'tours.mjs is not what' 'mk precompute BOARD=5 OPTIONS="--lang js" && grep -q "^export" data/5x5/tours.mjs &&
    mk run verify BOARD=5 && echo >> data/5x5/tours.mjs && ! mk verify'

fresh_data
expect 2 'fails its checksum' 'printf X | dd of=data/8x8/tours.bin bs=1 seek=99 conv=notrunc; mk verify'
expect 2 'the tour from square 64 is illegal' 'forge illegal 8x8 > data/8x8/tours.bin; mk verify'
expect 2 'differ from a fresh precompute' 'forge other 8x8 > data/8x8/tours.bin; mk verify'
expect 2 'for another board' 'cp data/5x6/* data/8x8/; mk verify'
expect 2 'tours.bin is missing' 'rm -r data/8x8; mk verify'
fresh_data
sed 's/{ 1, /{ 2, /' "$ROOT/data/8x8/tours_table.h" >data/8x8/tours_table.h
expect 2 'tours_table.h is not what this table generates' 'mk verify'
expect 2 'ktour header' 'rm data/8x8/tours_table.h; mk verify'
holds 'test ! -e data/8x8/tours_table.h'

fresh_data
mkdir -p copy/src
cp -R "$ROOT/scripts" copy/ && cp -R "$ROOT/src/judge" copy/src/
sed 's/step >= 0/step >= 1/' "$ROOT/src/judge/sicily.c" >copy/src/judge/sicily.c
expect 1 "the judge's tours differ" 'sh copy/scripts/verify.sh ktour data 8x8'
