#!/bin/sh
# A given end, opening moves, seeds, all tours and their count.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

expect 0 valid 'ktour solve 8 a1 --end h1 | ktour check 8 --start a1 --end h1'
expect 0 valid 'ktour solve 300 7 --end 1,2 | ktour check 300 --start 7 --end 2'
expect 0 'valid closed' 'ktour solve 6 a1 --end b3 --closed | ktour check 6 --end b3'
expect 1 'a knight alternates colours' 'ktour solve 8 a1 --end h8'
expect 1 "not a knight's move from the start" 'ktour solve 8 a1 --end h1 --closed'
expect 1 'on its own start' 'ktour solve 5 1 --end 1'
expect 1 'no tour ends on square 10' 'ktour solve 4x8 1 --end 10'
prints 32 'ktour precompute 8 --end h8 && ktour lookup tours.bin | ktour check 8 --end h8 | grep -c ^valid'
prints "$(count_to 36)" 'ktour precompute 6 --closed && ktour lookup tours.bin | referee 6 6 closed'
expect 1 'no closed tour on 5x5' 'ktour precompute 5 --closed'

expect 0 'g1 f3 e5 ' 'ktour solve 8 g1 f3 e5 --format chess'
for text in 'g1 f3 e5' 'f3 e5' '1. Ng1-f3 2. Nf3-e5' '63 46 29' '(7,6) (5,5) (3,4)'; do
    expect 0 'g1 f3 e5 ' "echo '$text' | ktour solve 8 g1 - --format chess"
done
expect 0 '1 7 9 2 ' 'printf "1 4 . .\n. . 2 .\n3 . . .\n" | ktour solve 3x4 -'
expect 1 'keep the first 11 squares' 'ktour solve 5 3 6 17 24 15 4 7 16 23 20 13 2 11 22 19 10'
expect 1 'no tour from 2: a knight alternates colours' 'ktour solve 5 2 9 2> said; status=$?; ! grep keep said && cat said && exit $status'
expect 1 'keep only the start' 'ktour solve 3x4 1 10 --end 5'
expect 1 'visits the end at step 2' 'ktour solve 8 a1 b3 c5 --end b3'
expect 2 "step 3, from square 46 to square 37, is not a knight's move" 'ktour solve 8 g1 f3 e4'
expect 2 'step 3 returns to square 63' 'ktour solve 8 g1 f3 g1'
expect 2 "step 2: 'f3' is a hole" 'ktour solve 8 g1 f3 --holes f3'
expect 2 'step 3, from f3 to e4' 'echo g1 f3 e4 | ktour solve 8 g1 -'
holds 'ktour solve 200 1 --seed 1 | cut -d " " -f 1-1000 > opening && test -s opening && ktour solve 200 1 - < opening | cut -d " " -f 1-1000 | cmp - opening'

prints 20 'for seed in $(count_to 20); do ktour solve 8 1 --seed $seed; done | sort -u | referee 8 8 | wc -l | tr -d " "'
holds 'ktour solve 6 9 --seed 4294967295 > alone && ktour precompute 6 --seed 4294967295 && ktour lookup tours.bin 9 | cmp - alone'

prints "$(printf '2 0 0 2\n4 0 0 4\n2 0 0 2\ntotal 16')" 'ktour count 3x4'
prints "$(printf ' 2  0  0  2\n3+  0  0 3+\n 2  0  0  2\ntotal 14+')" 'ktour count 3x4 --limit 3'
prints 8 'ktour count "$ROOT/data/castle.txt" | tr -cd "#" | wc -c | tr -d " "'
prints 'total 1728' 'ktour count 5 | tail -n 1'
prints 'total 37568' 'ktour count 5x6 -j 3 | tail -n 1'
prints 'total 6637920' 'ktour count 6 | tail -n 1'
prints 19724 'ktour count 6 1 --closed'
prints 12 'ktour count 4x5 1 --end 20'
prints "$(printf '304\n0\n304\n56')" 'ktour count 5 1 2 25 3'
prints "$(printf '100+\n64')" 'ktour count 5 1 13 --limit 100'
prints 'total 0' 'ktour count 4 | tail -n 1'
prints 2000+ 'ktour count 60 1 --limit 2000'
prints 304 'ktour solve 5 1 --all | sort -u | referee 5 5 | wc -l | tr -d " "'
prints 50 'ktour solve 40 1 --all --limit 50 | sort -u | referee 40 40 | wc -l | tr -d " "'
prints 1 'ktour solve 8 1 --all | head -n 1 | referee 8 8'
expect 1 'ruled out every path' 'ktour solve 5 2 --holes "3 7" --all'

# A remark does not end an opening.
ktour solve 8 1 --seed 5 | cut -d ' ' -f 1-50 >opening
holds 'test -s opening && awk "{ \$40 = \$40 \"\n\nand then\" } 1" opening | ktour solve 8 - | cut -d " " -f 1-50 | cmp - opening'
