#!/bin/sh
# Part of CI: an installed ktour works with its sources gone, from the tarball and from a clone.
# shellcheck source=tests/lib.sh disable=SC2016
. tests/lib.sh
unset MAKEFLAGS

holds 'project_make dist BUILD="$PWD/dist" && tar -xzf "dist/$(ktour --version | tr " " -).tar.gz" && mv ktour-* tarball'
holds 'git clone -q "$ROOT" clone'
expect 0 ' 0 failed' 'make -s -j2 -C tarball run verify test TESTS=tests/cli/usage.sh'
holds 'readme_block sh | grep -v "^make test" > commands && test -s commands && (cd tarball && sh -e ../commands)'
for source in tarball clone; do
    installed="$PWD/$source stage/opt/ktour"
    holds "make -s -j2 -C $source install DESTDIR='$PWD/$source stage' PREFIX=/opt/ktour && rm -rf $source"
    prints 9 "k='$installed/bin/ktour'; \"\$k\" precompute 5x6 && \"\$k\" verify tours.bin >&2 &&
        \"\$k\" judge tours.bin -o judge.c && compile judge judge.c && echo 9 | ./judge | referee 5 6"
    holds "test -s '$installed/share/man/man1/ktour.1'"
    prints '' "project_make uninstall DESTDIR='$PWD/$source stage' PREFIX=/opt/ktour && find '$installed' -type f"
done

# Flags that suit the program must not break the library, which is installed with it.
holds 'project_make -j2 install BUILD="$PWD/static" PREFIX="$PWD/usr" CFLAGS="-O1 -flto" LDFLAGS=-static'
