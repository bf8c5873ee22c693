#!/bin/sh
# The generated header, and the judge's protocol.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

cat >dump.c <<'END'
#include "tours_table.h"
#include "tours_table.h"
#include <stdio.h>

int main(void)
{
    int start, step;
    for (start = 1; start <= TOURS_ROWS * TOURS_COLS; start++)
        for (step = 0; step < TOURS_LENGTH && tours_square(start, 0); step++)
            printf("%d%c", tours_square(start, step), step + 1 < TOURS_LENGTH ? ' ' : '\n');
    return tours_square(0, 0) + tours_square(start, 0) + tours_square(1, -1) +
           tours_square(1, TOURS_LENGTH);
}
END
printf '#include "tours_table.h"\n#include "other.h"\nint other_rows = OTHER_ROWS;\n' >unused.c
ktour header "$ROOT/data/5x6/tours.bin" --prefix other -o other.h

# 16x16 and 15x15 are the first whose squares, or sources, pass 8 bits; 9x11 fills the judge's line.
for table in 1x1 7x3 8x8 '8x8 --compact' '7x7 --compact' '9x4 --compact' '3x8 --compact' '17x19 --compact' \
    15x17 16x16 '16x16 --compact' '15x15 --compact' 9x11 10x10 '6x6 --holes 1' '6x6 --holes 1 --compact' \
    '6x6 --holes 8 --holes 11 --compact' '5x5 --end 13 --compact' '6x6 --end 1' '5x6 --closed --seed 3'; do
    board=${table%% *}
    holds "ktour precompute $table && ktour lookup tours.bin > all && ktour header tours.bin > tours_table.h &&
        compile dump dump.c unused.c && ./dump > dumped && cmp dumped all"
    holds "ktour judge tours.bin -o judge.c && compile judge judge.c &&
        count_to $((${board%x*} * ${board#*x})) | ./judge | grep -v '^no tour$' | cmp - all"
done
expect 0 'other_table[OTHER_SQUARES][OTHER_LENGTH]' 'cat other.h'
for prefix in '' 9lives 'a-b' 'a*/b' 'é' 'a b'; do
    expect 2 'no C identifier' "ktour header tours.bin --prefix '$prefix'"
done
holds 'cp tours.bin "a*\\\"??<b>" && ktour judge a\** | cmp - judge.c'

# Where a line, or an array's type, is fullest and where it first grows.
for board in 98x102 100x100 254x258 256x256 1100x1100; do
    last=$((${board%x*} * ${board#*x}))
    prints "$(printf '1\n%s' $last)" "ktour precompute $board --compact && ktour judge tours.bin -o judge.c &&
        compile judge judge.c && echo 1 $last | ./judge | referee ${board%x*} ${board#*x} closed"
done
prints 'no tour' 'ktour precompute 6 --holes 1 && ktour judge tours.bin -o judge.c && compile judge judge.c && echo 1 | ./judge'

# More starts than the judge keeps lines for, and lines longer than its buffer.
ktour precompute 120 --compact 2>/dev/null && ktour judge tours.bin -o judge.c && compile judge judge.c
prints "$(count_to 700; count_to 9)" '{ count_to 700; count_to 9; } | ./judge | referee 120 120 closed'

ktour judge "$ROOT/data/8x8/tours.bin" -o judge.c
compile posix judge.c
compile stdio -U__unix__ -U__APPLE__ judge.c
for judge in ./posix ./stdio; do
    for input in '7 64 -1 5' '7\r\n\r\n64\r\n-1\r\n' '\357\273\2777\t064' ' 7\f64\n\n' '7 64 -1 junk'; do
        prints "$(printf '7\n64')" "printf '$input' | $judge > out && referee 8 8 < out"
    done
    prints '' "$judge < /dev/null"
    while IFS='|' read -r token cause; do
        expect 2 "judge: line 3: $cause" "printf '7\\r\\n\\n$token\\n8\\n' | $judge > out"
        prints 7 'referee 8 8 < out'
    done <<'END'
0|0 is no square: use 1 to 64
65|65 is no square
-2|-2 is no square
1.5|expected a whole number
abc|expected a whole number
-|expected a whole number
-1x|expected a whole number
18446744073709551617|the number has too many digits
1\000|this is UTF-16
END
    expect 2 'line 1: this is UTF-16' "printf '\\377\\3761\\000' | $judge"
    [ ! -w /dev/full ] || expect 2 'standard output' "echo 1 | $judge > /dev/full"
    holds "awk 'BEGIN { for (i = 0; i < 40000; i++) print i % 64 + 1 }' > many &&
        $judge < many | referee 8 8 | cmp - many"

    # As a co-process: the answer comes while the input is still open.
    rm -f ask hear && mkfifo ask hear
    prints 9 "$judge < ask > hear & exec 3> ask 4< hear; echo 9 >&3; read -r answer <&4
        echo \"\$answer\" | referee 8 8"
done
