#!/bin/sh
# Part of CI: pictures load in librsvg, and so in libxml2, also past the 10 MB at which that gives up.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

holes 40 40 100 1 >shape
for command in 'solve 1 1' 'solve 3x4095 1' 'solve 4096x5 1' 'solve 1500 1' 'solve "$ROOT/data/castle.txt" 1 --animate' \
    'solve shape 2,20 --closed' 'lookup "$ROOT/data/8x8/tours.bin"' 'solve 5 1 --all'; do
    holds "ktour $command --format svg > picture.svg && rsvg-convert -w 64 picture.svg -o picture.png"
done
holds 'echo 1 7 9 2 8 10 3 12 6 4 5 11 | ktour check 3x4 --animate > picture.svg; rsvg-convert picture.svg -o picture.png'
expect 2 'ask for at most 419 ' 'ktour precompute 200 --compact && ktour lookup tours.bin --format svg'
