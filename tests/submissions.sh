#!/bin/sh
# Part of CI: generated code builds without warnings as the judges build it, and as C++.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh
strict='-O -Wall -Wextra -pedantic -Werror'

for job in sicily1152:'30 -1' sicily1153:'64 -1' cses1689:'2 1' uva10255:'50 7 9 3 1 1'; do
    problem=${job%:*}
    echo "${job#*:}" >in
    ktour judge --problem "$problem" -o judge.c
    for compiler in 'gcc -ansi --static' 'clang-22 -ansi' 'clang++-22 -x c++ -std=c++98' \
        'g++ -x c++ -std=c++98' 'g++ -x c++ -std=c++03' 'g++ -x c++ -std=c++11' \
        'g++ -x c++ -std=c++14' 'g++ -x c++ -std=c++17' 'g++ -x c++ -std=c++20' \
        'g++ -x c++ -std=c++23' 'gcc -std=c23'; do
        expect 0 ok "$compiler $strict judge.c -o judge && ./judge < in | ktour grade $problem in /dev/stdin"
    done
done

echo '#include "tours_table.h"' >unused.c
for table in 7x3 '6x6 --compact' '7x7 --compact' '260x260 --compact'; do
    for compiler in 'gcc -std=c89' 'clang-22 -std=c11' 'g++ -x c++ -std=c++98' 'clang++-22 -x c++ -std=c++98'; do
        holds "ktour precompute $table --header tours_table.h && ktour judge tours.bin -o judge.c &&
            $compiler $strict -c unused.c judge.c"
    done
done
