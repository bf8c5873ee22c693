#!/bin/sh
# A failed run costs nothing, and output goes where the user meant.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

ktour precompute 5x6 -o old.bin 2>/dev/null
cp old.bin tours.bin
untouched() {
    holds "cmp old.bin tours.bin && test \"\$(echo .ktour-*)\" = '.ktour-*' # after $1"
}

expect 2 'tours.bin: File too large' 'ulimit -f 8; ktour precompute 60'
untouched 'a size limit'
expect 2 'new.h: File too large' 'ulimit -f 8; ktour precompute 8 --header new.h'
untouched 'a header that did not fit'
expect 2 'File too large' 'ulimit -f 4; ktour header old.bin -o tours.bin'
untouched 'header met a size limit'
[ "$(uname)" = Linux ] && real_time=40 || real_time=
for signal in 1 2 10 12 14 15 26 $real_time; do
    prints "signal $signal" "interrupt $signal \"\$BUILD/ktour\" precompute 200"
    untouched "signal $signal"
done
prints 'signal 9' 'interrupt 9 "$BUILD/ktour" precompute 200 && rm .ktour-*'
untouched SIGKILL

# Sanitizers reserve too much address space for these, and macOS has no limit on it.
if [ -z "${SANITIZE:-}" ] && [ "$(uname)" = Linux ]; then
    expect 2 'out of memory' 'ulimit -v 60000; ktour precompute 4096 --compact'
    untouched 'running out of memory'
    expect 2 'out of memory' 'ulimit -v 60000; ktour solve 4096 1'
    if [ -n "$OPENMP" ]; then
        ktour precompute 30 -o blocks.bin 2>/dev/null
        expect 2 '' 'ulimit -v 900000; OMP_STACKSIZE=1G ktour precompute -j 4'
        untouched 'threads that did not start'
        expect 2 '' 'ulimit -v 900000; OMP_STACKSIZE=1G OMP_NUM_THREADS=4 ktour verify blocks.bin'
    fi
fi

if [ -w /dev/full ]; then
    expect 2 '/dev/full: No space' 'ktour precompute -o /dev/full'
    expect 2 '/dev/full: No space' 'ktour precompute --header /dev/full'
    untouched 'a full disk'
    for command in --help 'solve 8 1' 'solve 300 1' 'lookup old.bin' 'verify old.bin' 'header old.bin' \
        'judge --problem uva10255' 'precompute 30 -o -'; do
        expect 2 'standard output: No space' "ktour $command > /dev/full"
    done
fi
prints 2 '{ ktour solve 300 1 2> said; echo $? > status; } | :; cat said status'

mkdir folder
ln -s ../linked.bin folder/link
ln -s folder/link chain
holds 'ktour precompute 5x6 -o chain && test -h chain && test -h folder/link && cmp linked.bin old.bin'
holds 'ktour precompute 6 -o chain && test -h chain && ktour verify linked.bin | grep 6x6'
expect 2 'loop: ' 'ln -s loop loop; ktour precompute -o loop'
mkfifo pipe
holds 'cat pipe > piped & ktour precompute 5x6 -o pipe && wait && test -p pipe && cmp piped old.bin'
prints kept 'echo kept > log; ktour header old.bin -o /dev/stdout >> log && head -n 1 log'
expect 0 -rw-r----- 'umask 027; ktour precompute -o fresh.bin; ls -l fresh.bin'
expect 0 -rw----r-- 'chmod 604 fresh.bin; ktour precompute -o fresh.bin; ls -l fresh.bin'
expect 2 'folder: Is a directory' 'ktour precompute -o folder'
expect 2 'nowhere/x: No such file' 'ktour precompute -o nowhere/x'
expect 2 'No such file' 'ktour precompute -o nowhere/'

ln -s tours.bin alias
for command in 'header tours.bin -o tours.bin' 'judge tours.bin -o alias' 'header tours.bin >> alias' \
    'lookup tours.bin >> alias'; do
    expect 2 'also the input' "ktour $command"
done
expect 2 'also the table' 'ktour precompute -o new --header folder/../new'
cp "$ROOT/data/castle.txt" .
expect 2 'also the input' 'ktour precompute castle.txt -o castle.txt'
untouched 'outputs that were inputs'

holds 'for round in $(count_to 40); do
    ktour precompute 5x6 -o pair.bin --header pair.h & ktour precompute 6x5 -o pair.bin --header pair.h
    wait && ktour verify pair.bin --header pair.h || exit; done'
untouched 'runs at the same time'
# That race is narrow, so the turn that closes it is also held from outside.
rm -f said
holds 'hold .ktour-lock "ktour precompute -o turn.bin --header turn.h 2> said &
    until grep -qs . said; do sleep 1; done; grep waiting said && test ! -e turn.bin && test ! -e turn.h" &&
    until grep -q "64 tours" said; do sleep 1; done && ktour verify turn.bin --header turn.h'
untouched 'a wait for the lock'
if command -v flock >/dev/null; then
    holds 'flock . timeout 20 ktour precompute -o turn.bin --header turn.h'
fi
if strace -o trace true 2>/dev/null && [ -z "${SANITIZE:-}" ]; then
    expect 0 "$(printf 'rename\nfsync')" 'strace -o trace -e trace=/fsync,/rename ktour precompute -j 1 -o turn.bin &&
        sed "s/rename.*/rename/; s/(.*//" trace'
fi

# Only root can make another user's files, and setpriv is in util-linux.
if [ "$(id -u)" -eq 0 ] && command -v setpriv >/dev/null; then
    prints '1 2' 'chown 1:2 pair.bin && ktour precompute -o pair.bin && ls -n pair.bin | awk "{ print \$3, \$4 }"'
    chmod 755 "$scratch" . && mkdir -m 1777 sticky && cp "$BUILD/ktour" .
    for theirs in table header; do
        echo old | tee sticky/table >sticky/header
        chmod 666 sticky/* && chown 1 sticky/* && chown 2 "sticky/$theirs"
        expect 2 "sticky/$theirs: " 'setpriv --reuid 1 ./ktour precompute -o sticky/table --header sticky/header'
        prints "$(printf 'old\nold\nheader\ntable')" 'cat sticky/* && ls -A sticky'
    done
fi
