#!/bin/sh
# count against published and independent numbers. With ALL=1, as in "make sweep", also the slow ones.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

# Twice a number of any length.
doubled() {
    echo "$1" | awk '{ for (i = length($1); i > 0; i--) { sum = 2 * substr($1, i, 1) + carry; text = sum % 10 text; carry = int(sum / 10) }
        print (carry ? carry : "") text }'
}

sed 1d "$ROOT/tests/data/totals.tsv" | tr '\t' '|' | while IFS='|' read -r board tours cycles _; do
    rows=${board%x*} cols=${board#*x}
    if [ -n "${ALL:-}" ]; then
        [ "$rows" -le 6 ] || [ $((rows * cols)) -le 63 ] || continue
    else
        [ "$rows" -le 3 ] || { [ "$rows" -le 5 ] && [ "$cols" -le 13 ]; } || [ "$board" = 6x6 ] || continue
    fi
    [ -z "$tours" ] || prints "total $tours" "ktour count $board | tail -n 1"
    [ -z "$cycles" ] || prints "$(doubled "$cycles")" "ktour count $board 1 --closed"
done

sed 1d "$ROOT/tests/data/large-counts.tsv" | while read -r name shape counts; do
    case ${ALL:-}:$name in 1:* | :3x* | :4x* | :5x* | :6x7*) ;; *) continue ;; esac
    echo "$shape" | tr / '\n' >"$name.txt"
    prints "$counts" "ktour count $name.txt | sed '\$d' | xargs"
done

prints "$(printf '49929787608\n49929787608')" 'for threads in 1 3; do ktour count 6x8 -j $threads | sed -n "s/^total //p"; done'
prints "$(ktour solve 6 1 9 20 --all | wc -l | tr -d ' ')" 'ktour count 6 --opening "1 9 20"'
prints "$(ktour solve 6 a6 c5 --closed --all | wc -l | tr -d ' ')" 'ktour count 6 --opening a6,c5 --closed'
prints 1 'ktour count 3x4 --opening "1 7 9 2 8 10 3 12 6 4 11 5"'
expect 2 'give no START' 'ktour count 6 1 --opening "1 9"'
expect 2 "step 2, from square 1 to square 2, is not a knight's move" 'ktour count 6 --opening "1 2"'
prints 'total 5400000+' 'ktour count 6x9 --limit 100000 | tail -n 1'
prints "$(printf '300000+\n289050')" 'ktour count 6 1 2 --limit 300000'
expect 0 "$(printf '1000000+')" 'ktour count 100 1 2> said && grep -q "too wide for an exact count" said'
expect 0 'more memory than is allowed; --effort' 'ktour count 9 1'
if [ -z "${SANITIZE:-}" ] && [ "$(uname)" = Linux ]; then
    expect 2 'out of memory' 'ulimit -v 100000; ktour count 7 -j 1'
fi

# A chain of rooms stalls the exact search, and the sweep decides it for each command.
awk '$1 == "rooms-9" { gsub("/", "\n", $2); print $2 }' "$ROOT/tests/data/narrow-shapes.tsv" >rooms
for command in 'solve rooms 1' 'solve rooms 1 55' 'solve rooms 1 --all' 'precompute rooms' 'precompute rooms --compact'; do
    expect 1 'ruled out every path' "ktour $command"
done
prints 'total 0' 'ktour count rooms | tail -n 1'

# A limit that is reached gives a +, also where the sweep knows that there are no more.
prints '524486+ 524486' 'for limit in 524486 524487; do ktour count 6x6 1 --limit $limit; done | xargs'
