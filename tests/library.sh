#!/bin/sh
# Part of CI: libktour as it is installed, used by programs outside the checkout.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

holds 'project_make install BUILD="$BUILD" PREFIX="$PWD/usr"'
export PKG_CONFIG_PATH="$PWD/usr/lib/pkgconfig" LD_LIBRARY_PATH="$PWD/usr/lib"
prints "$(ktour --version)" 'echo ktour "$(pkg-config --modversion ktour)"'
holds 'cc -std=c99 -pedantic -Wall -Wextra -Werror -fsyntax-only -x c usr/include/ktour.h'

readme_block c | sed -n '/^#include <ktour.h>/,$p' >hint.c
for compiler in 'cc -std=c99' 'cc -static' 'c++ -x c++'; do
    prints "$(ktour solve 8 1 11 | cut -d ' ' -f 3)" \
        "$compiler -Wall -Werror hint.c -o hint \$(pkg-config --static --cflags --libs ktour) && ./hint"
done

ktour precompute 5 -o five.bin 2>/dev/null
holds 'cc -pthread "$ROOT/tests/library/calls.c" -o calls $(pkg-config --cflags --libs ktour)'
./calls five.bin || echo 'FAIL calls stopped early'

for listing in 'nm -g usr/lib/libktour.a' 'nm -D usr/lib/libktour.so'; do
    prints "$(grep -c '^KTOUR_API' usr/include/ktour.h) ktour" \
        "$listing --defined-only | awk 'NF == 3 { sub(/_.*/, \"\", \$3); print \$3 }' | uniq -c | xargs"
    expect 1 '' "$listing -u | grep -Ei 'exit|abort|assert|env|omp_|std(out|err)|[ _]f?(printf|puts|write)|signal|rand|locale'"
done
# Constant tables of pointers lie in .data.rel.ro, which is not counted.
prints 0 'size -A usr/lib/libktour.a | awk '\''/^\.text/ { seen = 1 } /^\.t?(data|bss)(\.rel(\.local)?)? / { sum += $2 } END { if (seen) print sum + 0 }'\'

holds 'cc -Iusr/include "$ROOT/tests/library/starve.c" usr/lib/libktour.a -l:libz.a -lm -o starve \
    -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=aligned_alloc,--wrap=free'
while read -r status job; do
    expect 0 "status $status" "./starve $job"
done <<'END'
0 solve 8x8 1
0 solve 3x101 1
0 solve 30x31 7 0
0 solve 8x8 46 63 48
1 solve 8x8 18 3 9 26 41 58 43 49 59 53 63 48 31 16 6 12 2 19 34 17 11 1
1 solve 4x4 1
0 solve "$(cat "$ROOT/data/castle.txt")" 1
0 count 5x5
0 count 3x12 0
0 count 5x6 1 9
0 lookup five.bin 13
1 lookup five.bin 2
0 lookup "$ROOT/tests/data/v3-9x9.bin" 41
0 lookup "$ROOT/tests/data/v1-blocks-4x7.bin" 1
END
