#!/bin/sh
# "make fuzz": runs each libFuzzer target, seeded with sound input. The corpus grows in BUILD.
# Usage: fuzz.sh KTOUR BUILD SECONDS
set -eu
ktour=$1 corpus=$2/corpus
mkdir -p "$corpus/table" "$corpus/tour" "$corpus/judge" "$corpus/drawing"

cp tests/data/*.bin data/5x6/tours.bin "$corpus/table/"
for table in tests/data/v3-*.bin; do
    { cat "$table" && printf '\001\002\003'; } >"$corpus/table/relinked-${table##*/}"
done
# The first byte of the other inputs is a choice: see the targets.
for format in list grid chess json; do
    { printf '\000Tour 1\n' && "$ktour" solve 3x4 1 --format $format; } >"$corpus/tour/$format"
done
{ printf '\0001 -1\n' && "$ktour" solve 5x6 1; } >"$corpus/tour/sicily"
{ printf '\0025 1 1 6 1 1\nNo Circuit Tour.\n' && "$ktour" solve 6 1 --format grid; } >"$corpus/tour/uva"
cp tests/data/fuzz/* "$corpus/tour/"
for text in tests/data/outputs/*.txt; do
    { printf '\004' && cat "$text"; } >"$corpus/tour/${text##*/}"
done
{ printf '\000' && cat data/castle.txt; } >"$corpus/drawing/castle"
printf '\0013 4\n  0 0\n0 0 0 1\n0   0\n' >"$corpus/drawing/blanks"
printf '\001\357\273\2771 64\r\n07\n-1\n' >"$corpus/judge/queries"

for target in table tour judge drawing; do
    "$2/tests/fuzz/$target" -max_total_time="$3" -max_len=4096 -timeout=10 -close_fd_mask=2 \
        -artifact_prefix="$2/$target-" "$corpus/$target" 2>"$2/$target.log" ||
        { tail -n 60 "$2/$target.log" >&2 && exit 1; }
    echo "$target: $(tail -n 1 "$2/$target.log")"
done
