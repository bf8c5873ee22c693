#!/bin/sh
# solve, its formats, and a seeded part of the soak test.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

tab=$(printf '\t')
sed 1d "$ROOT/tests/data/hard-starts.tsv" | while IFS=$tab read -r board start answer _; do
    if [ "$answer" = none ]; then
        expect 1 "no tour from $start: " "ktour solve $board $start"
    else
        expect 0 valid "ktour solve $board $start > tour && referee ${board%x*} ${board#*x} < tour &&
            ktour check $board tour --start $start"
    fi
done
for board in 5x6 5X6 '5*6' 5×6 '5 x 6'; do
    prints 12 "ktour solve '$board' f4 | referee 5 6"
done
prints 6143 'ktour solve 3x4095 2,2048 | referee 3 4095'
prints 2048 'ktour solve 4x4096 2048 | referee 4 4096'
prints 10239 'ktour solve 5x4095 3,2049 | referee 5 4095'
prints 37 'ktour solve --closed 8 e4 | referee 8 8 closed'

expect 1 'cannot reach every square' 'ktour solve 2x9 1'
expect 1 'from 1: this board is too cramped' 'ktour solve 4 1'
expect 1 'inner one' 'ktour solve 9x4 1,2'
expect 1 'no closed tour from 1: a knight alternates colours' 'ktour solve 5 1 --closed'
expect 1 'side of 4' 'ktour solve 4x9 1 --closed'
expect 1 'too cramped' 'ktour solve 8x3 1 --closed'
expect 1 'no closed tour' 'ktour solve 1 1 --closed'

echo 1 7 9 2 8 10 3 12 6 4 11 5 >tour
prints '1 7 9 2 8 10 3 12 6 4 11 5' 'ktour check 3x4 tour --format list'
prints "$(printf ' 1  4  7 10\n12  9  2  5\n 3  6 11  8')" 'ktour check 3x4 tour --format grid'
prints 'a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2' 'ktour check 3x4 tour --format chess'
prints '{"answer":"tour","file":"tour","rows":3,"cols":4,"start":1,"closed":false,"squares":[1,7,9,2,8,10,3,12,6,4,11,5]}' \
    'ktour check 3x4 tour --format json'
expect 0 '"closed":true' 'ktour solve 6 1 --closed --format json'
prints 12 'ktour check 3x4 tour --format svg | grep -c "<text x=.[0-9]*0. y=.[0-9]*4.[^>]*>[0-9]*<"'
expect 0 'from a3' 'ktour check 3x4 tour --format svg'

cp "$ROOT/data/8x8/tours.bin" .
prints 9: 'ktour lookup tours.bin 1 2 --format grid | grep -n "^$"'
prints 64 'ktour lookup tours.bin --format svg | grep -c ">from "'
prints 1 'ktour lookup tours.bin --format svg | grep -c "</svg>"'
holds 'ktour solve 8x8 e4 --closed --format svg | cmp - "$ROOT/data/tour.svg"'

holds 'ktour solve "$ROOT/data/castle.txt" 1 --animate | cmp - "$ROOT/data/castle.svg"'
expect 2 'ask for at most' 'ktour solve 8 1 --all --format svg'
expect 2 'an animation has at most' 'ktour solve 200 1 --animate'
prints 2 'ktour solve 3x4 1 --all --format svg | grep -c ">from "'

expect 0 'no failure' 'sh "$ROOT/scripts/soak.sh" "$BUILD" quick 1'
