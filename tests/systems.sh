#!/bin/sh
# Part of CI: ktour compiles and links for other systems, with zig's compiler and headers, and its
# scripts work with busybox. Nothing that is built here runs.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh

# The libraries of those systems are not here, so empty functions stand in for zlib's and for iconv.
mkdir include
cp /usr/include/zlib.h /usr/include/zconf.h include/
for name in crc32_z deflate deflateBound deflateEnd deflateInit2_ deflateReset inflate inflateEnd inflateInit2_; do
    echo "void $name(void) {}"
done >z.c
echo 'unsigned __cpu_model[4];' >>z.c # zig's runtime lacks it, unlike those of gcc and clang
printf 'void %s(void) {}\n' iconv iconv_open iconv_close >iconv.c

for job in Darwin:aarch64-macos FreeBSD:x86_64-freebsd Linux:x86_64-linux-gnu.2.28; do
    target=${job#*:}
    mkdir "$target"
    for library in z iconv; do
        zig cc -target "$target" -c $library.c -o "$target/$library.o" && zig ar rc "$target/lib$library.a" "$target/$library.o"
    done
    holds "project_make -j2 '$PWD/$target/ktour' '$PWD/$target/tests/unit-tests' BUILD='$PWD/$target' SYSTEM=${job%:*} OPENMP= \
        CC='zig cc -target $target' CFLAGS='-O1 -Werror -Wall' CPPFLAGS='-I$PWD/include' LDFLAGS='-L$PWD/$target'"
done

mkdir busybox && busybox --install -s busybox
touch 'my [1] level.txt'
prints my-1-level 'PATH=$PWD/busybox sh "$ROOT/scripts/board.sh" "my [1] level.txt"'
prints 5x6 'PATH=$PWD/busybox sh "$ROOT/scripts/board.sh" "5*06"'
