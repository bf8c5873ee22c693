#!/bin/sh
# check: tours as people write them.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

# Each line: the text (for printf), the status and what is said. The board is 3x4.
while IFS='#' read -r text status said; do
    expect "$status" "$said" "printf -- '$text' | ktour check 3x4"
done <<'END'
1 7 9 2 8 10 3 12 6 4 11 5#0#valid open tour of 3x4 from square 1 (read as a list of squares counted from 1) on line 1
0,6,8,1,7,9,2,11,5,3,10,4#0#a list of squares counted from 0
01;07;09;02;08;10;03;12;06;04;11;05;#0#a list of squares counted from 1
1 7 9 2\n8 10 3 12\n6 4 11 5\n#0#a list of squares
1 4 7 10 12 9 2 5 3 6 11 8#0#a grid of steps counted from 1
[[0, 3, 6, 9], [11, 8, 1, 4], [2, 5, 10, 7]]#0#a grid of steps counted from 0
+---+\n|1|4|7|10|\n+---+\n|12|9|2|5|\n+---+\n|3|6|11|8|\n+---+#0#a grid of steps
│1│4│7│10│\n├─┼─┤\n│12│9│2│5│\n│3│6│11│8│#0#a grid of steps
1.0\t4.0\t7.0\t10.0\r\n12.\t9.\t2.\t5.\r\n3\t6\t11\t8\r\n#0#a grid of steps
\357\273\2771->7->9->2->8->10->3->12->6->4->11->5#0#a list of squares
1 - 7 - 9 - 2 - 8 - 10-3-12-6-4-11-5#0#a list of squares
１，７，９，２，８，１０，３，１２，６，４，１１，５#0#a list of squares
(a,3) (c,2) (a,1) (b,3) (d,2) (b,1) (c,3) (d,1) (b,2) (d,3) (c,1) (a,2)#0#chess names
11 23 31 12 24 32 13 34 22 14 33 21#2#nothing like a tour
A3C2A1B3D2B1C3D1B2D3C1A2#0#chess names
{"a3", "c2", "a1", "b3", "d2", "b1", "c3", "d1", "b2", "d3", "c1", "a2"}#0#chess names
a3→c2→a1→b3→d2→b1-c3-d1-b2-d3-c1-a2.#0#chess names
row,col\r1,1\r2,3\r3,1\r1,2\r2,4\r3,2\r1,3\r3,4\r2,2\r1,4\r3,3\r2,1#0#pairs counted from 1
(0,0)(1,2)(2,0)(0,1)(1,3)(2,1)(0,2)(2,3)(1,1)(0,3)(2,2)(1,0)#0#pairs counted from 0
Column;Row\n1;1\n3;2\n1;3\n2;1\n4;2\n2;3\n3;1\n4;3\n2;2\n4;1\n3;3\n1;2#0#from square 1 (read as column and row pairs
1.0e+00 4.00E+00 7E+0 1.000000000000000000e+01 1.2e1 9 2 5 3 6 11 80.0e-1#0#a grid of steps
[[1,2,3,4],[5,6,7,8],[9,10,11,12]]#1#from row 1 column 1 to row 1 column 2, is not
Tour 2 of 3x4, v1.5, from a3\n1 7 9 2 8 10 3 12 6 4 11 5#0#a list of squares
马周游 1153\n1 7 9 2 8 10 3 12 6 4 11 5#0#a list of squares
Tour 2: a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2#0#chess names
My tour: 1 7 9 2 8 10\n3 12 6 4 11 5#0#a list of squares
{\n "closed": false,\n "cols": 4,\n "rows": 3,\n "squares": [\n1,7,9,2,8,10,3,12,6,4,11,5],\n "start": 1\n}#0#JSON
1 7 9 2 8 10 3 12 6 4 5 11#1#invalid: step 11, from square 4 to square 5, is not a knight's move
1 7 9 2 8 10 3 12 6 4 11 4#1#step 12 returns to square 4, already visited at step 10
1 7 9 2 8 10 3 12 6 4 11 13#1#step 12 is square 13, which is off the 3x4 board
1 7 9 2 8 10 3 12 6 4 11 -5#1#step 12 is square -5
1 7 9 2 8 10 3 12 6 4 11 4294967301#1#step 12 is a fraction, or a number of ten digits or more
a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 e2#1#step 12 is e2, which is off
1 1 2 3 3 1 1 2 2 4 3 2 1 3 3 4 2 2 1 4 3 3 1 5#1#step 12 is (1,5), which is off
1 4 7 10\n0 9 2 5\n3 6 0 8#1#unfinished: the path stops at step 10, on row 1 column 4, with 10 of 12 squares (read as a grid
1 4 7 10\n11 9 2 5\n3 6 11 8#1#step 11 is on both row 2 column 1 and row 3 column 3
1 7 9 2 8 10 3 12 6 4 11 5 1#1#not closed: step 12 ends on square 5
{"rows":3,"cols":4,"start":2,"closed":false,"squares":[1,7,9,2,8,10,3,12,6,4,11,5]}#1#"start" is 2
{"rows":3,"cols":4,"start":1,"closed":true,"squares":[1,7,9,2,8,10,3,12,6,4,11,5]}#1#"closed" is true
{"rows":4,"cols":3,"squares":[1,7,9,2,8,10,3,12,6,4,11,5]}#2#this JSON is for another board
{ "closed"\n:\ntrue , "squares" : [1,7,9,2,8,10,3,12,6,4,11,5]}#1#"closed" is true
{"squares":[1,7,9,2,8,10,3,12,6,4,11,5],\n"start"\t: 5}#1#"start" is 5, but step 1 is square 1 (read as JSON) on line 2
{"start":2,"by":{"start":1},"squares":[1,7,9,2,8,10,3,12,6,4,11,5]}#1#"start" is 2
{"start":0,"path":[0,6,8,1,7,9,2,11,5,3,10,4]}#0#valid
{"holes":[2],"squares":[1,7,9,2,8,10,3,12,6,4,11,5]}#2#another board
[{"start":1,"squares":[1,7,9,2,8,10,3,12,6,4,11,5]},{"start":5,"squares":[5,11,4,6,12,3,10,8,2,9,7,1]}]#0#from square 5
{"rows":x,"cols":4}#2#nothing like a tour of 3x4
#2#nothing like a tour of 3x4: the text has no numbers
1 7 9 2 8 10 3 12 6 4 11#1#unfinished: the path stops at step 11, on square 11
1 7 9 2 8 10 3 12 6 4 11 5 7#1#step 13 returns to square 7
1 7 9 2 8 10 3 12 6 4 11 5 13#1#step 13 is square 13, which is off
1\n7\n9\n2\n8\n10\n3\n12\n6\n4\n11\n5\n3#1#step 13 returns to square 3, already visited at step 7 (read as a list of squares counted from 1) on line 13
1 7 9 2 8 10 3 12 6 4 11 5 12 moves#2#line 1: there is a tour, but a value
2 1 7 9 2 8 10 3 12 6 4 11 5#2#set the tour apart
1 7 9 2 8 10 3 12 6 4 11 5 (12 squares)\n7#0#valid
Tour from 1\n7 9 2 8 10 3 12 6 4 11 5#2#line 1: there is a tour, but
1 7 9 2 8 10 3 12 6 4 11\ntook 5 ms#2#line 2: there is a tour, but
1 4 7 10\n12 9 2 5\n3 6 11 8 13#2#line 3: there is a tour, but
1 7 9\n2 8 ten 3 12 6 4 11 5#1#invalid
1 7 9 2 8 10 3 12 6 4 11 5.5#1#step 12 is a fraction
1,0;4,0;7,0;10,0\n12,0;9,0;2,0;5,0\n3,0;6,0;11,0;8,5#1#step 8 is on no square
|-1|4|7|10|\n|12|9|2|5|\n|3|6|11|8|#1#step 1 is on no square
1 7 9 2 8 10 3 12 6 4 11 \342\210\2225#1#step 12 is square -5
Tour: 1 1 1 1 1 1 1 1 1 1 1 1\nTour: 1 7 9 2 8 10 3 12 6 4 11 5#0#on line 2
1\n1 7\n1 7 9\n1 7 9 2\n1 7 9 2 8\n1 7 9 2 8 10\n1 7 9 2 8 10 3\n1 7 9 2 8 10 3 12 6 4 11 5#0#on line 8
 [1] 1 7 9 2 8\n [6] 10 3 12 6 4\n[11] 11 5#0#on lines 1 to 3
a3-c2 c2-a1 a1-b3 b3-d2 d2-b1 b1-c3 c3-d1 d1-b2 b2-d3 d3-c1 c1-a2#0#chess names
a3-c2 c2-a1 a1-b3 b3-d2 d2-b1 b1-c3 c3-d1 d1-b2 b2-d3 a3-c1 c1-a2#1#invalid
1 12 3\n4 9 6\n7 2 11\n10 5 8#1#this is a tour of 4x3, with rows and columns swapped
a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 5#1#unfinished
1 7 9 2\n8 10 3 12\n6 4 11 5\n3#1#step 13 returns to square 3
Tour 2: 1 7 9 2 8 10\n3 12 6 4 11 5\n7#2#line 3: there is a tour, but
1 7 9 2 8\n10 3 12 6 4\n11 5\n3#0#on lines 1 to 3
1 7 9 2\n8 10 3 12\n6 4 11 5\n3 ms#2#line 4: there is a tour, but
1 7 9 2 8 10 3 12 6 4 11 5,0.31#2#line 1: there is a tour, but
1\n\nFound:\n7 9 2 8 10 3 12 6 4 11 5#2#line 1: there is a tour, but
3 4\n1 7 9 2 8 10 3 12\nTook 5 ms#1#stops at step 8, on square 12, with 8 of 12 squares (read as a list of squares counted from 1) on line 2
1 4 7 10  Moves: 11\n12 9 2 5\n3 6 11 8#0#a grid of steps
0 | 1 4 7 10\n1 | 12 9 2 5\n2 | 3 6 11 8 13#2#line 3: there is a tour, but
1 4 7 10\n♞ 9 2 5\n3 6 11 8#2#nothing like a tour
a3 c1 a1 b3 d2 b1 c3 d1 b2 d3 c2 a2\n1 4 7 10\n12 9 2 5\n3 6 11 8#1#step 2, from a3 to c1
a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2, c3#1#step 13 returns to c3
a3 c2 a1 b3\nd2 b1 c3 d1\nb2 d3 c1 a2\na3#1#not closed
a3 c2 a1 b3\nd2 b1 c3 d1\nb2 d3 c1 a2\ne9#2#line 4: there is a tour, but
a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2\nc3#1#step 13 returns to c3
1, 7, 9, 2, 8, 10, 3, 12, 6, 4, 11, 5,\n3#1#step 13 returns to square 3
1, 7, 9, 2, 8, 10, 3, 12, 6, 4, 11, 5\n3#0#valid
1 4\n7 10 12 9\n2 5 3 6\n11 8#0#a grid of steps
Tour 7\n1\n7\n9\n2\n8\n10\n3\n12\n6\n4\n11\n5#0#on lines 2 to 13
1\n1\n7\n9\n2\n8\n10\n3\n12\n6\n4\n11\n5#0#on lines 2 to 13
8 2 10 7\n1 7 9 2\n8 10 3 12\n6 4 11 5#0#on lines 2 to 4
1\n7\n9\n2\n8\n10\n3\n12\n6\n4\n11\n5\n1#2#line 13: there is a tour, but
5\n11\n4\n6\n12\n3\n10\n8\n2\n9\n7\n1\n5#1#not closed
1 7 9 2 8 10 3 12 6 4 11 5 1 tour#2#line 1: there is a tour, but
Tried 1 7 9 2 8 10 3 12 6 4 5 11 2 9 7\nFound\n1 4 7 10\n12 9 2 5\n3 6 11 8#0#on lines 3 to 5
4 1 7 9 2 8 10\n9 3 12 6 4 11 5#1#invalid
 [1] 1 7 9 2 8 10 3\n [8] 12 6 4 5 11#1#step 11, from square 4 to square 5
Start: a3\n\nThe moves that follow: c2 a1 b3 d2 b1 c3 d1 b2 d3 a2 c1#1#step 11, from d3 to a2
[1,7,9,2],\n[10,8,3,12],\n[6,4,11,5]\nTook 3 ms#1#step 5, from square 2 to square 10
Took 3 ms\n6-0 0-0 0-9 9-7 7-1 1-8 8-2 2-11 11-5 5-3 3-10#1#step 3 returns to square 0
3\n1\n7\n9\n2\n\nAgain:\n8\n10\n3\n12\n6\n4\n11\n5#0#on lines 2 to 15
a3\n1 4 7 10\n12 9 2 5\n3 6 8 11\nc2 a1 b3 d2 b1 c3 d1 b2 d3 c1 a2#1#(read as a grid
1\nTour: a3 c2 a1 b3 d2 b1 c3 d1 b2 d3 a2 c1\nas 1 4 7 10\n12 9 2 5\n3 6 11 8 done#1#step 11, from d3 to a2
1\n2-7\n7-9\n9-2\n2-8\n8-10\n10-3\n3-12\n12-6\n6-4\n4-11\n11-5#1#step 2, from square 2 to square 7
1 7 9 2 8 10 3 12 6 4\nSolutions so far: 11\nTime 5#2#line 3: there is a tour, but
S 4 7 10\n12 9 2 5\n3 6 11 8#0#from square 1 (read as a grid of steps counted from 1
S 4 7 10\nE 9 2 5\n3 6 11 8#0#from square 1 (read as a grid
0 3 6 9\nX 8 1 4\n2 5 10 7#0#from square 1 (read as a grid of steps counted from 0
S 4 7 10\n12 9 2 5\n3 6 8 11#1#step 8, from row 1 column 3 to row 3 column 3
1 4 7 10\n12 9 K 5\n3 6 11 8#1#step 2 is on no square
Tour A\n4 7 10\n12 9 2 5\n3 6 11 8#2#tour
0 3 6 9\n. 8 1 4\n2 5 10 7\n\n1 7 9 2 8 10 3 12 6 4 11 5#0#on line 5
1 4 7 10\n0 9 2 5\n3 6 11 8\n\n1 7 9 2 8 10 3 12 6 4 11 5#2#a board with one square to go, or else
1 4 7\n10 12 9\n2 5 3\n6 11 8#2#the lines of this grid have 3 cells, but a row of 3x4 has 4
1 . . .\n. . . 5\n. . . 8#2#lines 1 to 3 are a grid with only 3 numbers
Tour 2: 7 then 9 then 2 then 8 then 10 then 3 then 12 then 6 then 4 then 11 then 5\n1 4 7 10\n12 9 2 5\n3 6 11 8#2#or else part of a tour
Tour 1: 7 then 9 then 2 then 8 then 10 then 3 then 12 then 6 then 4 then 11 then 5#2#no part of it
(0, 0)\n(1, 2)\n(2, 0)\n(0, 1)\n(1, 3)\n(2, 1)\n(0, 2)\n(2, 3)\n(1, 1)\n(0, 3)\n(2, 2)\n1 0#2#line 12: there is a tour, but
1\000 \0007\000#2#NUL byte
END

echo 1 7 9 2 8 10 3 12 6 4 11 5 >tour
expect 0 valid 'ktour check 3x4 - --start a3 < tour'
expect 1 'step 1 is square 1, but the start should be square 5' 'ktour check 3x4 tour --start 5'
expect 1 'not closed' 'ktour check 3x4 tour --closed --format svg'
expect 2 'missing: No such file' 'ktour check 3x4 missing'
expect 2 'give its BOARD first' 'ktour check tour'
expect 2 'directory' 'ktour check 3x4 .'
expect 0 'valid open tour of 1x1' 'echo 1 | ktour check 1'
expect 0 'valid closed tour' '{ ktour solve 6 c3 --closed --format chess; echo C3; } | ktour check 6 --closed'
expect 0 valid '{ printf "\377\376"; sed "s/./&_/g" tour | tr "_\n" "\0\0"; printf "\0"; } | tr -s "\0" | ktour check 3x4'
expect 0 'a grid of steps' 'ktour solve 300x400 7 --format grid | ktour check 300x400 --start 7'

sed 1d "$ROOT/tests/data/outputs/EXPECTED.tsv" | tr '\t' ';' | while IFS=';' read -r file board options status start; do
    holds "ktour check $board \"\$ROOT/tests/data/outputs/$file\" $options > said 2>&1
        case \$? in $status) grep '${start:+ tour of $board from square $start }.' said ;; *) false ;; esac"
done

# Each move's end and the next one's start would be a tour with columns first.
echo 1 7 9 2 8 10 3 12 6 4 11 5 3 | tr ' ' '\n' |
    awk '{ to = "(" int(($1 - 1) / 4) + 1 "," ($1 - 1) % 4 + 1 ")"; printf NR == 1 ? "Tour 1:" : " " from " to " to; from = to }' >moves
expect 1 'step 13 returns to (1,3)' 'ktour check 3x4 moves'

# Only the layout tells this list from this grid.
expect 0 'as a list' 'echo 12 5 10 9 2 7 6 11 4 3 8 1 | ktour check 4x3'
expect 0 'as a grid' 'printf "12 5 10\n9 2 7\n6 11 4\n3 8 1" | ktour check 4x3'

# A count that happens to be a move away, and a run of moves in the middle of other numbers.
expect 2 'line 31: there is a tour' '{ ktour solve 5x6 2 --end 22; echo 30; } | tr " " "\n" | ktour check 5x6'
expect 2 'nothing like a tour' '{ seq 20; ktour solve 8 1 | cut -d " " -f 1-9; } | tr " " "\n" | ktour check 8'

# The end of one path and the beginning of the next are a closed tour, and neither is.
ktour solve 6 1 --closed --format chess >round
expect 2 'there is a tour, but' '{ echo f6 f6; cut -d " " -f 33- round; printf "\nSo far\n"; cut -d " " -f 1-32 round; } | ktour check 6'

# A table that is read down its columns is no unfinished tour.
ktour solve 6 1 --format chess | tr ' ' '\n' | pr -t -2 >columns
expect 2 'values for a whole tour' 'ktour check 6 columns'

# Pairs that are a tour in both orders.
ktour solve 5 3 | tr ' ' '\n' | awk '{ print int(($1 - 1) / 5) + 1 "," ($1 - 1) % 5 + 1 }' >pairs
expect 0 'from square 3 ' 'ktour check 5 pairs'
expect 0 'from square 11 (read as column and row' '{ echo "X;Y"; cat pairs; } | ktour check 5'
expect 0 'from square 11 ' 'sed "s/\(.\),\(.\)/{\"col\": \1, \"row\": \2}/" pairs | ktour check 5'
expect 0 'from square 3 ' '{ echo "Start at column 3, row 1"; cat pairs; } | ktour check 5'
expect 2 'only if the column is first; --as' 'ktour check 5 pairs --start 11'
expect 1 'the start should be (3,1)' 'ktour check 5 pairs --start 11 --as row,col'
expect 2 'nothing like a tour' 'ktour check 5 pairs --as chess'
expect 2 'is not a notation' 'ktour check 5 pairs --as rows'
expect 1 'step 12 is square 5, but the end should be square 12' 'ktour check 3x4 tour --end 12'

# What a text holds instead of a tour.
for format in list grid json; do
    expect 2 'nothing like a tour of 8x8: the text has a tour of 5x6' "ktour solve 5x6 1 --format $format | ktour check 8"
done
run_together() {
    ktour solve 10 1 --format grid | awk '{ for (i = 1; i <= NF; i++) printf "%3d", $i; print "" }'
}
expect 2 'looks like numbers that run together' 'run_together | ktour check 10'
expect 2 'looks like numbers that run together' '{ echo Took 8 ms; run_together; echo 3 ms; } | ktour check 10'
expect 2 'and that is too few' 'echo Took 5 ms | ktour check 8'
expect 2 'a grid of 4x5' 'seq 101 120 | paste - - - - - | ktour check 8'
expect 2 'step 2 is on no square' 'printf "1 . . .\n. . 7 .\n9 . . .\n" | ktour solve 3x4 -'
ktour solve 6 1 --closed --format grid >ring
expect 2 'return is written over its start' 'sed "1s/ 1 /37 /" ring | ktour check 6'

# Right tours in forms that no reading follows are not called wrong.
ktour solve 10 1 | tr ' ' '\n' | awk '{ print int(($1 - 1) / 10) + 1 "" ($1 - 1) % 10 + 1 }' >digits
expect 2 'no squares of 10x10' 'ktour check 10 digits'
expect 2 'after 13 of them comes a number' 'awk "NR == 14 { print \"50\" } 1" pairs | ktour check 5'
expect 2 'values for a whole tour' 'ktour solve 6 1 | tr " " "\n" | awk "{ print NR \". \" \$1 }" | pr -t -2 | ktour check 6'

# The textbook program prints its board after each move.
for empty in -1 .; do
    expect 0 'valid open tour of 6x6 from square 1 ' "ktour solve 6 1 --format grid | awk '{ for (i = 1; i <= NF; i++) step[n++] = \$i - 1 } END {
        for (move = 0; move < n; move++) for (i = 0; i < n; i++) printf \"%3s%s\", step[i] <= move ? step[i] : \"$empty\", i % 6 == 5 ? \"\\n\" : \"\" }' | ktour check 6"
done

# A class.
echo 1 7 9 2 8 10 3 12 6 4 5 11 >wrong
echo hello >empty
expect 1 "$(printf 'tour: valid open tour of 3x4 from square 1 (read as a list of squares counted from 1) on line 1\nwrong: invalid: step 11')" 'ktour check 3x4 tour wrong'
prints "$(printf 'empty\nmissing\ntour\n2')" '{ ktour check 3x4 empty missing tour; echo $?; } | cut -d : -f 1'
prints '' 'ktour check 3x4 wrong --format grid 2> said; grep -q "^invalid" said'
expect 1 'class="fault" cx="20" cy="60"' 'ktour check 3x4 wrong --format svg'
prints 2 'ktour check 3x4 tour wrong --animate | grep -c "class=.knight."'
cp tour 'é<&.txt'
prints "$(printf 'wrong\né&#60;&#38;.txt')" 'ktour check 3x4 wrong é* --format svg | sed -n "s/<text class=.file.[^>]*>\(.*\)<.text>/\1/p"'
prints 1 'echo 1 7 9 2 | ktour check 3x4 --format svg | grep -c ">unfinished: "'

# Shapes, whose holes may be shown in many ways.
castle=$ROOT/data/castle.txt
ktour solve "$castle" 1 --format grid >steps
for hole in '#' . 0 -1 ' ' X '**'; do
    expect 0 'valid open tour of 6x6 from square 1 ' "sed 's/#/$hole/g' steps | ktour check \"\$castle\""
done
expect 0 valid 'printf "X 10 5\n6 1 8\n9 4 11\n12 7 2\n3 X 13" | ktour check 5x3 --holes "1 14"'
expect 0 valid 'sed "\$s/\$/ ./" steps | ktour check "$castle"'
expect 0 'from square 13' 'printf "| 5\n9 4 11 | 4\n6 1 8 | 3\n3 10 5 | 2\n0 7 2 | 1" | ktour check 5x3 --holes "1 2 3"'
expect 0 valid 'printf "9 12 3 6 | 3\n2 5 8 11 0 | 2\n13 10 1 4 7 | 1" | ktour check 3x5 --holes 5'
expect 1 'is a hole' 'sed "1s/#/29/" steps | ktour check "$castle"'
expect 1 'invalid' 'sed "1s/ 1  #/ #  1/" steps | ktour check "$castle"'
expect 0 'read as JSON' 'ktour solve "$castle" 1 --format json | ktour check "$castle"'
expect 1 'step 2 is square 9, which is a hole' 'ktour solve "$castle" 1 9 | ktour check "$castle" --holes 9'
expect 0 valid 'sed "s/#/$(printf "\\033")[1m.$(printf "\\033")[0m/g" steps | ktour check "$castle"'

# Above 256 moves, an attempt settles the text that it covers.
ktour solve 70 1 >long
expect 1 'step 500, from' 'awk "{ held = \$500; \$500 = \$901; \$901 = held } 1" long | ktour check 70'
expect 1 'stops at step 3000' 'cut -d " " -f 1-3000 long | ktour check 70'
ktour solve 20 1 --format grid >wide
expect 0 'on lines 2 to 21' '{ count_to 20 | paste -s -d " " -; cat wide; } | ktour check 20'
expect 0 'on lines 22 to 41' '{ sed "s/ 400/ 0/; s/^400/0/" wide; echo; cat wide; } | ktour check 20'
for steps in 200 398; do
    ktour solve 20 1 --closed --format grid | awk -v steps=$steps '{ for (i = 1; i <= NF; i++) if ($i > steps) $i = 0 } 1' >half
    expect 0 'on lines 21 to 40' 'cat half wide | ktour check 20'
done
ktour solve 20 1 --format chess | tr ' ' '\n' | awk '{ print NR == 1 ? "v8" : from " to " $1; from = $1 }' >moves
expect 0 'on lines 2 to 400' 'ktour check 20 moves'
expect 1 'step 188 is on no square' 'awk "NR == 20 { \$1 = \$2 } 1" wide | ktour check 20'
expect 2 'gave up' 'awk "BEGIN { while (i++ < 100000) print 1 \"\\n\" 142 }" | ktour check 70'
prints 900 'ktour precompute 30 && ktour lookup tours.bin --format grid | ktour check 30 | grep -c ^valid'

for text in '1 ' ' ' '\n' 7 a a1 'word 1\n' '\"rows\":3,'; do
    expect 2 'standard input: ' "endless '$text' | ktour check 8"
done
expect 2 'NUL byte' 'ktour check 8 /dev/zero'

# A number of something else is just the one that a broken tour lacks.
expect 2 'set the tour apart' '{ ktour solve 8x5 12 --closed | tr " " "\n" | sed "1s/^/-/"; echo 12 ms; } | ktour check 8x5'
printf '%s\n' '12 1 18 5 14' '17 6 13 10 19' '2 11 8 15 4' '7 16 3 # -9' >negative
expect 1 'step 9 is on no square' \
    '{ cat negative; ktour solve 4x5 2 --holes 19 --format chess; echo 9; } | ktour check 4x5 --holes 19'

# The beginning of one path and that of a wrong one make a tour from 0.
expect 2 'set the tour apart' "{ printf '2 7 0 5 10\n\npath = '; printf '%s\n' 3 8 1 6 11 4 9 10000 5 12 7 2; } | ktour check 4x3"
# Without its labels, this wrong list is also a grid with one square to go.
{
    ktour solve 4x3 1 --format grid
    printf 'Another:\nStart at row 1, column 11\n'
    printf 'Step %s: %s\n' 1 -12 2 5 3 10 4 9 5 2 6 7 7 6 8 11 9 4 10 3 11 8 12 1
} >both
expect 2 'line 6: this is a wrong tour, or else' 'ktour check 4x3 both'

# A row of blank holes leaves only its label.
expect 0 'from square 15' "printf '0\n1 8 5 10\n2 11 2 7\n3 6 9 4\n4 3 12 1\n' | ktour check 5x3 --holes '1 2 3'"
expect 0 'from square 12' "printf '8 5 10 | 5\n11 2 7 | 4\n6 9 4 | 3\n3 12 1 | 2\n | 1\n' | ktour check 5x3 --holes '13 14 15'"
