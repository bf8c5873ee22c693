#!/bin/sh
# precompute, verify and lookup.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

expect 0 'tours.bin: 8x8, full, 64 tours, 0 starts without a tour' 'ktour precompute'
prints "tours.bin: ok: 8x8, full, 64 tours, 0 starts without a tour, $(($(wc -c <tours.bin))) bytes" \
    'ktour verify tours.bin'
prints "$(count_to 64)" 'ktour lookup tours.bin | referee 8 8'
prints "$(printf '1\n1\n1\n64\n37')" 'ktour lookup tours.bin 1 1,1 A8 h1 " 5 , 5 " | referee 8 8'

if [ -n "$OPENMP" ]; then
    expect 0 'searched on 2 threads' 'ktour precompute -j 2'
    expect 0 'searched on 8 threads' 'ktour precompute -j 1024'
    expect 0 'searched on 3 threads' 'OMP_NUM_THREADS=3 ktour precompute'
    for board in 19 20 60; do
        expect 0 'searched on 8 threads' "ktour precompute $board -j 8"
    done
    for count in 4294967296 2147483648; do
        holds "OMP_NUM_THREADS=$count ktour precompute"
    done
fi
for board in 8x8 5x6 31x33 3x200 '41 --compact' '4x300 --holes "9 700" --compact' '5x2001 --compact' 50 '20 --holes 7 --seed 2' '20 --end 7'; do
    holds "ktour precompute $board -j1 -o one && ktour precompute $board -j2 -o two &&
        ktour precompute $board -j7 -o - > seven && cmp one two && cmp one seven && ktour verify one"
done

ktour precompute 5x5 -o odd.bin 2>/dev/null
expect 1 'no tour from 2: a knight alternates colours' 'ktour lookup odd.bin 2 3 > found'
prints 3 'referee 5 5 < found'
expect 2 "'26' is off the board" 'ktour lookup odd.bin 1 26 > found'
holds 'test ! -s found'
expect 1 'no tour on 3x5' 'ktour precompute 3x5 -o none.bin'
holds 'test ! -e none.bin'
prints 1 'ktour precompute 1 -o one.bin && ktour lookup one.bin'

holds 'ktour precompute 1000 --compact -o big.bin && test "$(wc -c < big.bin)" -le 256000'
prints "$(printf '1\n500500\n1000000')" 'ktour lookup big.bin 1 501,500 1000000 | referee 1000 1000 closed'

# The tours of rectangles never change, and a seed's are the same on every machine.
while read -r sum size board; do
    prints "$sum $size" "ktour precompute $board && ktour lookup tours.bin | cksum"
done <"$ROOT/tests/data/checksums.txt"

# Each format version, which every release must read.
for table in "$ROOT"/tests/data/v[0-9]-*.bin; do
    cp "$table" "${table%.bin}.txt" .
    table=${table##*/}
    # No release searched the tours of v2-shape.bin, but a draft of one.
    [ "$table" = v2-shape.bin ] && fresh='' || fresh=--fresh
    holds "ktour verify $fresh $table && ktour lookup $table | cmp - ${table%.bin}.txt"
done

forge illegal 30x30 >illegal.bin
dd if=odd.bin of=short.bin bs=90 count=1 2>/dev/null
: >empty.bin
expect 1 'illegal.bin: wrong: the tour from square 900 is illegal' 'ktour verify illegal.bin'
expect 1 'odd.bin: ok' 'ktour verify short.bin odd.bin'
expect 1 'the file is empty' 'ktour verify empty.bin'
expect 1 'not a ktour table' 'ktour verify /dev/zero'
expect 2 'missing.bin: No such file' 'ktour verify missing.bin empty.bin'
expect 2 'directory' 'ktour verify .'
expect 2 'not a pipe' 'cat odd.bin | ktour verify /dev/stdin'
for command in lookup header judge; do
    expect 2 'short.bin: truncated' "ktour $command short.bin"
done
for command in 'lookup illegal.bin 900' 'header illegal.bin' 'judge illegal.bin'; do
    prints 2 "ktour $command; echo \$?"
done
while IFS='|' read -r forgery said; do
    expect 1 "$said" "forge $forgery > forged.bin && ktour verify forged.bin"
done <<'END'
middle 30x30|the tour from square 450 is illegal
open 8x8|the tour from square 1 is not closed
padded 30x30|block 1 does not inflate
ending 6x6|has another end
hiding 6x6 1|it says that square 35 has no tour, but it has
END
expect 0 ok 'ktour precompute 5 --holes 1 && ktour verify tours.bin --board 5x5 --holes a5'
expect 1 'another board than 5' 'ktour verify tours.bin --board 5 --holes 5'

# A forged link stops each command that would follow it, and no other.
while IFS='|' read -r forgery said; do
    start=$(relink "$forgery" 11x11 2>&1 >forged.bin)
    expect 1 "$said" "ktour verify forged.bin # $forgery"
    for command in "lookup forged.bin $start" 'lookup forged.bin' 'header forged.bin' 'judge forged.bin'; do
        expect 2 'wrong: ' "ktour $command # $forgery"
    done
done <<'END'
loop|in a loop, or by too many rotations
deep|in a loop, or by too many rotations
short|a cut that is out of range
long|a cut that is out of range
jump|a link that is no knight's move
stranger|with another start
orphan|from a tour that is not there
hidden|has no tour, but it has
END
prints 13 'ktour lookup forged.bin 13 | referee 11 11'
start=$(relink deepest 11x11 2>&1 >deepest.bin)
prints "$start" 'ktour verify deepest.bin >&2 && ktour lookup deepest.bin $start | referee 11 11'
prints "$start" 'ktour judge deepest.bin -o judge.c && compile judge judge.c && echo $start | ./judge | referee 11 11'

holds 'ktour precompute 301 --compact && test "$(wc -c < tours.bin)" -le 100000 && ktour verify tours.bin --fresh'
prints "$(printf '1\n45301\n90601')" 'ktour lookup tours.bin 1 45301 90601 | referee 301 301'
holds 'ktour precompute 29 --compact --header small.h && test "$(wc -c < small.h)" -le 25000'

forge other 8x8 >other.bin
expect 0 ok 'ktour verify other.bin'
expect 1 'differ from a fresh precompute' 'ktour verify other.bin --fresh'
expect 1 'differ from a fresh precompute' 'relink none 6x6 "8 11" > forged.bin && ktour verify forged.bin && ktour verify forged.bin --fresh'
for style in '' '--prefix knight' '--lang js' '--lang python'; do
    expect 0 ok "ktour precompute 6 --seed 9 --header made $style && ktour verify tours.bin --fresh --header made $style"
    expect 1 'from line' "ktour verify other.bin --header made $style"
done
expect 0 ok 'awk "{ print \$0 \"\r\" }" made > crlf && ktour verify tours.bin --header crlf --lang python'
expect 1 'not what this table generates' 'echo >> made && ktour verify tours.bin --header made --lang python'
expect 2 'missing: No such file' 'ktour verify tours.bin --header missing'
# Only the block of the start is read.
printf X | dd of=illegal.bin bs=1 seek=99 conv=notrunc 2>/dev/null
prints 899 'ktour lookup illegal.bin 899 | referee 30 30'
expect 2 'block 1 fails its checksum' 'ktour lookup illegal.bin 1'
