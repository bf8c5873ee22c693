#!/bin/sh
# The one-file submissions, and grade.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

for problem in sicily1152 sicily1153 cses1689 uva10255; do
    holds "ktour judge --problem $problem -o $problem.c && compile $problem $problem.c &&
        test \$(wc -c < $problem.c) -le 30720 &&
        test \$(LC_ALL=C grep -c -e '[^ -~]' -e sprintf $problem.c) = 0"
done
prints "$(count_to 30)" 'count_to 30 | ./sicily1152 | referee 5 6'
prints "$(count_to 64)" 'count_to 64 | ./sicily1153 | referee 8 8'

# Turns grids into lists, for the referee.
lists() {
    awk -v squares="$1" '{ for (i = 1; i <= NF; i++) { at[$i] = ++n; if (n < squares) continue
        for (n = 1; n <= squares; n++) printf "%d%s", at[n], n < squares ? " " : "\n"; n = 0 } }'
}
prints "$(count_to 64)" 'for y in $(count_to 8); do for x in $(count_to 8); do echo $x $y | ./cses1689; done; done |
    lists 64 | referee 8 8'
prints 8 'echo 2 1 | ./cses1689 | grep -Ec "^[0-9]+( [0-9]+){7}$"'
expect 2 '9 is no column' 'echo 9 1 | ./cses1689'
expect 2 'expected a column and a row' 'echo 1 | ./cses1689'

awk 'BEGIN { for (n = 1; n <= 50; n++) for (r = 1; r <= n; r++) for (c = 1; c <= n; c++) print n, r, c }' >every
expect 0 'ok 42925 answers' './uva10255 < every | ktour grade uva10255 every /dev/stdin'
for side in $(count_to 50 | awk '$1 >= 6 && $1 % 2 == 0'); do
    prints $((side + 3)) "echo $side 2 3 | ./uva10255 | lists $((side * side)) | referee $side $side closed"
done
prints "$(printf 'No Circuit Tour.\n\nNo Circuit Tour.\n.')" 'echo 4 1 1 7 1 1 | ./uva10255; echo .'
prints 6 'echo 6 1 1 | ./uva10255 | grep -Ec "^(   [ 1-9][0-9]){6}$"'
prints '    1' 'echo 1 1 1 | ./uva10255'
expect 2 '51 is no board size' 'echo 51 1 1 | ./uva10255'
expect 2 '7 is no row' 'echo 6 7 1 | ./uva10255'

echo 1 2 -1 >in
./sicily1152 <in >out
# Each line: a filter that makes the contestant's output, the status and the message.
while IFS='#' read -r filter status said; do
    expect "$status" "$said" "$filter < out > theirs; ktour grade sicily1152 in theirs /dev/null"
done <<'END'
cat#0#ok 2 answers
tr ' ' '\r'#0#ok 2 answers
sed '2s/^2 /3 /'#1#wrong answer query 2: step 2, from square 3 to
sed '2s/ 1 / 31 /'#1#is square 31, which is off the 5x6 board
sed '1p;2d'#1#wrong answer query 2: step 1 is square 1, but the start should be square 2
sed 1,2d#2#wrong output format query 1: the output ends after 0 of 30
sed '2s/ [0-9]*$//'#2#wrong output format query 2: the output ends after 29 of 30
sed '1s/^1 /1, /'#2#wrong output format query 1: found '1,'
sed '1s/ 8 / 08 /'#2#wrong output format query 1: found '08'
sed '1s/ 8 / -0 /'#2#wrong output format query 1: found '-0'
sed '1s/ 8 / +8 /'#2#wrong output format query 1: found '+8'
sed '2s/$/ 0/'#2#wrong output format found '0' after the last of 2 answers
END
expect 2 'wrong output format' 'ktour grade sicily1152 in missing'
expect 3 'FAIL missing: No such file' 'ktour grade sicily1152 missing out'
expect 3 "FAIL query 1: '31' in the input is no square" 'echo 31 > bad; ktour grade sicily1152 bad out'
expect 3 'FAIL query 1: the input is empty' 'ktour grade sicily1152 /dev/null /dev/null'
expect 3 'FAIL OUTPUT is missing' 'ktour grade sicily1152 in'
expect 3 "FAIL grade has no option '--closed'" 'ktour grade --closed sicily1152 in out'
expect 3 "FAIL 'poj' is not a problem" 'ktour grade poj in out'
for text in 1 ' ' '1 '; do
    holds "endless '$text' | ktour grade sicily1152 in /dev/stdin 2>&1 | grep '^wrong '"
done

expect 0 'ok 2' 'ktour grade sicily1152 --testset tests --group 3 in out /dev/null'
prints '2 answers' 'ktour grade sicily1152 in out /dev/null report && cat report'
expect 0 '<result outcome = "accepted">2 answers</result>' 'ktour grade sicily1152 in out "" report -appes && cat report'
echo '<&>' >theirs
expect 2 '' 'ktour grade sicily1152 in theirs "" report -APPES'
expect 0 "\"presentation-error\">query 1: found '&#60;&#38;&#62;'" 'cat report'
expect 0 'outcome = "fail"' 'ktour grade sicily1152 missing out "" report -appes; cat report'
expect 3 'only -appes' 'ktour grade sicily1152 in out "" report more'

mkdir feedback
expect 42 '' 'ktour grade --kattis sicily1152 in /dev/null feedback space_change_sensitive -x --y 1e-6 < out'
expect 42 '' 'ktour grade sicily1152 in /dev/null feedback --kattis < out'
expect 42 '' 'ktour grade --kattis sicily1152 in /dev/null feedback/ < out'
expect 43 '' 'ktour grade --kattis sicily1152 in /dev/null feedback < in'
expect 0 'wrong output format query 1' 'cat feedback/judgemessage.txt'
expect 3 'FAIL' 'ktour grade --kattis sicily1152 in /dev/null nowhere < out'
expect 3 'FAIL' 'ktour grade --kattis sicily1152 bad /dev/null feedback < out'

grade_as() {
    echo "$2" >in && ktour grade "$1" in /dev/stdin
}
expect 0 'ok 1 answer' 'ktour solve 8 1,2 --format grid | grade_as cses1689 "2 1"'
expect 1 'the start should be row 2 column 1' 'ktour solve 8 1,2 --format grid | grade_as cses1689 "1 2"'
expect 0 'ok' 'ktour solve 6 1,2 --format grid | grade_as uva10255 "6 1 2"'
expect 1 "expected 'No Circuit Tour.'" 'ktour solve 5 1 --format grid | grade_as uva10255 "5 1 1"'
expect 0 'ok' 'echo 1 | grade_as uva10255 "1 1 1"'
expect 1 '6x6 has one' 'echo No Circuit Tour. | grade_as uva10255 "6 1 1"'
expect 2 "found 'Tour'" 'echo No Circuit Tour | grade_as uva10255 "5 1 1"'
expect 3 'the input ends where a column' 'echo | grade_as uva10255 "6 1"'
