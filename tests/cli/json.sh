#!/bin/sh
# Every answer as JSON.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

# answers STATUS TEXT ARGUMENTS: standard output is just that.
answers() {
    prints "$(printf '%s\n%s' "$2" "$1")" "ktour $3 --format json; echo \$?"
}

answers 0 '{"answer":"tour","rows":3,"cols":4,"start":1,"closed":false,"squares":[1,7,9,2,8,10,3,12,6,4,11,5]}' 'solve 3x4 1 --end 5'
answers 1 '{"answer":"none","start":1,"reason":"cramped","message":"this board is too cramped: every path ends early"}' 'solve 4 1'
answers 1 '{"answer":"none","start":57,"reason":"end","message":"with this opening, the opening visits the end at step 2; keep only the start","keep":1}' \
    'solve 8 a1 b3 c5 --end b3'
expect 1 'corners","keep":0}' 'ktour solve 5 2 9 --format json'
while IFS='|' read -r arguments reason; do
    expect 1 "\"reason\":\"$reason\"" "ktour solve $arguments --format json"
done <<'END'
5 2|colours
2x9 1|unreachable
4x8 2,1|four
8 2 --holes '11 14'|deadend
5 2 --holes '3 7'|search
END

ktour precompute 5 2>/dev/null
prints "$(printf 'tour\nnone\ntour')" 'ktour lookup tours.bin 1 2 3 --format json | cut -d \" -f 4'

answers 0 '{"answer":"count","counts":[{"start":1,"tours":"100","exact":false},{"start":13,"tours":"64","exact":true}],"total":"164","exact":false}' \
    'count 5 1 13 --limit 100'
expect 0 '"total":"710064","exact":true,"cycles":"9862"}' 'ktour count 6 --closed --format json'
expect 2 'only --format of count is json' 'ktour count 5 --format grid'

odd=$(printf 'a"\\\t\303\251\377')
echo 1 7 9 2 8 10 3 12 6 4 5 11 >"$odd"
echo hello >empty
answers 2 '{"answer":"invalid","file":"a\"\\\u0009é\ufffd","message":"step 11, from square 4 to square 5, is not a knight'"'"'s move","step":11}
{"answer":"unclear","file":"empty","message":"nothing like a tour of 3x4: the text has no numbers and no chess names"}' 'check 3x4 "$odd" empty'
expect 0 'read as JSON' 'ktour solve 5 1 | ktour check 5 --format json | ktour check 5'
