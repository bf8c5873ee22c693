#!/bin/sh
# Usage errors, limits, and the examples of the manual.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

ktour precompute 46 -o wide.bin 2>/dev/null
while IFS='|' read -r arguments said; do
    expect 2 "$said" "ktour $arguments"
done <<'END'
|COMMAND is missing
fly|'fly' is not a command
solve|BOARD is missing
solve 8|usage: ktour solve BOARD START
header wide.bin 2|'2' is one operand too many
solve 8 1 --limit 3|--limit is for --all
solve 8 1 --seed 0|the limit is 1 to 4294967295
solve 8 1 --seed 4294967296|the limit is 1 to 4294967295
solve 8 1 --effort x|no value for --effort
solve 8 1 --animate --format grid|--animate is for --format svg
solve 1025x1024 1 --end 2|may be 2^20
solve 1025x1024 1 --holes 2|may be 2^20
solve 1025x1024 1 --all|may be 2^20
solve 1025x1024 1 2,3|may be 2^20
count 1025x1024|may be 2^20
precompute --lang js|--lang is for --header
header wide.bin --lang go|choose c, js or python
verify wide.bin wide.bin --header h|for one TABLE
solve 8 1 --compact|solve has no option '--compact'
solve 8 1 --fast|solve has no option '--fast'
solve 8 1 --format|--format needs a value
solve 8 1 --closed=yes|--closed takes no value
solve 8 1 --format png|choose list, grid, chess, json or svg
solve 8x 1|'8x' is not a board; write ROWSxCOLS
solve 8x8x8 1|is not a board
solve 0x8 1|1 to 4096 each
solve 8x4097 1|1 to 4096 each
solve 8x4294967304 1|1 to 4096 each
solve 8 0|'0' is off the board: 8x8 has squares 1 to 64
solve 8 9,1|off the board
solve 8 i1|off the board
solve 8 a99999999999999999999|off the board
solve 8 1.5|is not a square; write its number
solve 8 -- -1|is not a square
solve 27 a1|chess names cover 26 columns
solve 27 1 --format chess|chess names cover 26 columns
precompute -j 0|the limit is 1 to 1024
precompute -j 1025|the limit is 1 to 1024
precompute -j two|is no value for --threads
precompute 4096|limit of 2^32 moves; a full table fits up to 256x256
precompute 4096|add --compact
precompute 1450 --compact --header h|limit is 2^22
precompute 4095 --compact --header h|limit is 2^22
precompute 1447 --compact --header h|limit is 2^22
header wide.bin|limit is 2^22; a full table fits up to 45x45
judge wide.bin|limit is 2^22
judge|TABLE or --problem is missing
judge wide.bin --problem cses1689|not both
judge --problem poj|choose sicily1152
verify|TABLE is missing
END
for table in 45 '1001 --compact' '1448 --compact'; do
    holds "ktour precompute $table --header /dev/null"
done
prints 1 'POSIXLY_CORRECT=1 ktour solve --format=list 6 1 --closed | referee 6 6 closed'
expect 0 valid 'ktour solve 6 1 | ktour check 6 - --start 1'
holds 'ktour --version | grep -x "ktour [0-9][0-9.]*"'

run_examples() {
    holds "test -s examples && sh -e examples # of $1"
}
for command in precompute verify header judge lookup solve count check grade; do
    expect 0 "  $command " 'ktour --help'
    ktour "$command" --help | sed '1,/^Example/d' >examples
    run_examples "$command --help"
done
sed -n '/^\.SH EXAMPLES/,/^\.SH/p' "$ROOT/src/cli/ktour.1" | sed -n '/^\.EX/,/^\.EE/p' |
    sed '/^\.E/d; s/\\-/-/g; s/\\e/\\/g' >examples
run_examples 'the man page'

# In the README's transcripts, what follows "$ " is run, and must print the lines below it.
readme_block c | sed '/^#include <ktour.h>/,$d' >main.c
ln -s "$ROOT/data" data
readme_block console >transcript
sed -n 's/^\$ //p' transcript >examples
prints "$(grep -v '^\$ ' transcript | sed 's/ [0-9]* bytes.*//')" \
    'test -s examples && sh examples 2>&1 | sed "s/ [0-9]* bytes.*//"'
