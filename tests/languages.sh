#!/bin/sh
# Part of CI: each language answers every start as lookup does, and so does C on a simulated AVR.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

cat >dump.mjs <<'END'
import { ROWS, COLS, LENGTH, square, tour } from "./tours.mjs";
for (let start = 1; start <= ROWS * COLS; start += Number(process.argv[2]))
  if (tour(start).length > 0) console.log(tour(start).join(" "));
const outside = [[0, 0], [ROWS * COLS + 1, 0], [1, -1], [1, LENGTH], [1.5, 0], ["1", 0], [1, NaN]];
if (outside.some(([start, step]) => square(start, step) !== 0) || tour(-1).length > 0) process.exit(1);
END
cat >dump.py <<'END'
import sys
from tours import *
for start in range(1, ROWS * COLS + 1, int(sys.argv[1])):
    if tour(start):
        print(*tour(start))
sys.exit(any([square(0, 0), square(ROWS * COLS + 1, 0), square(1, -1), square(1, LENGTH), tour(-1)]))
END
cat >dump.c <<'END'
#include "tours_table.h"
#include <avr/interrupt.h>
#include <avr/sleep.h>
#include <stdlib.h>

static void say(const char *text)
{
    for (; *text; UDR0 = *text++)
        loop_until_bit_is_set(UCSR0A, UDRE0);
}

int main(void)
{
    int start, step;
    char digits[8];
    UCSR0B = 1 << TXEN0;
    for (start = 1; start <= TOURS_SQUARES; start += STRIDE)
        for (step = 0; tours_square(start, step); step++) {
            say(itoa(tours_square(start, step), digits, 10));
            say("\n");
        }
    cli(); /* asleep without interrupts, the simulator ends */
    sleep_mode();
    return 0;
}
END

# answers STRIDE: lookup's tours from every so manieth start.
answers() {
    ktour lookup tours.bin | awk -v stride="$1" '($1 - 1) % stride == 0'
}
avr() {
    avr-gcc -mmcu=atmega328p -Os -Wall -Wextra -Werror -DSTRIDE="$1" dump.c -o dump.elf
}
simulate() {
    simavr -m "$1" -f 16000000 "$2" 2>&1 | sed -n 's/^.*\[32m\([0-9]*\)\..*/\1/p'
}

castle=$ROOT/data/castle.txt
for table in 1 7x3 8 '8 --compact' '7 --compact' '9x4 --compact' '6 --closed --seed 2' '5 --end 13 --compact' \
    '"$castle"' '"$castle" --compact' '6 --holes "8 11" --compact' 36x37 '37 --compact'; do
    holds "ktour precompute $table --header tours.mjs --lang js && answers 1 > all && test -s all &&
        node --throw-deprecation dump.mjs 1 > dumped 2>&1 && cmp dumped all"
    holds "ktour header tours.bin --lang python -o tours.py && python3 -B -W error dump.py 1 > dumped 2>&1 && cmp dumped all"
done
# At the limit, where an entry has five digits.
holds 'ktour precompute 1448 --compact --header tours.py --lang python && ktour header tours.bin --lang js -o tours.mjs &&
    ktour lookup tours.bin 1 2000001 > all && node dump.mjs 2000000 | cmp - all && python3 -B dump.py 2000000 | cmp - all'

ktour precompute "$castle" --header castle.mjs --lang js 2>/dev/null
ktour header tours.bin --lang python -o castle.py
prints "$(ktour lookup tours.bin 1)" 'readme_block js > example.mjs && node example.mjs'
prints "$(ktour lookup tours.bin 1)" 'readme_block python | python3 -B -'

# An Arduino Uno has 2 kB of RAM and 32 kB of flash.
for job in 8:9 '"$castle":1' '7 --compact:4' '6 --holes "8 11" --compact:1' '29 --compact:120' '80 --compact:6399'; do
    holds "ktour precompute ${job%:*} --header tours_table.h && avr ${job##*:} && answers ${job##*:} | tr ' ' '\n' > all &&
        simulate atmega328p dump.elf | cmp - all"
done
for table in 14 '92 --compact'; do
    expect 1 'do not fit this AVR' "ktour precompute $table --header tours_table.h && avr 1"
done

# Each file that includes a header has its own copy, and the third of these lies past 64 kB.
ktour precompute 13 --header tours_table.h 2>/dev/null
for copy in one two three; do
    printf '#include "tours_table.h"\nint %s(int start, int step) { return tours_square(start, step); }\n' $copy >$copy.c
done
sed 's/^#include "tours_table.h"/int one(int, int), two(int, int), three(int, int);/; s/TOURS_SQUARES/169/; s/tours_square/COPY/' dump.c >far.c
for copy in one two three; do
    holds "avr-gcc -mmcu=atmega2560 -Os -Wall -Wextra -Werror -DSTRIDE=168 -DCOPY=$copy far.c one.c two.c three.c -o far.elf &&
        answers 168 | tr ' ' '\n' > all && simulate atmega2560 far.elf | cmp - all"
done

for table in 5 '6 --compact' '7 --compact'; do
    holds "ktour precompute $table --header tours.mjs --lang js && tsc --noEmit --strict --allowJs --checkJs --target es2020 tours.mjs"
done
