#include "board/memory.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 1 << 21 };

void out_of_memory(void)
{
    /* Never unlocked: only one thread may call exit(). */
    flockfile(stderr);
    fputs("ktour: out of memory\n", stderr);
    exit(2);
}

void *allocate(size_t count, size_t size)
{
    void *memory = calloc(count ? count : 1, size);
    if (!memory)
        out_of_memory();
#ifdef MADV_HUGEPAGE
    /* Faulting in small pages would take a third of the time of a tour of 1000x1000. */
    size_t skipped = -(uintptr_t)memory % HUGE_PAGE;
    if (count * size >= skipped + HUGE_PAGE)
        madvise((char *)memory + skipped, count * size - skipped, MADV_HUGEPAGE);
#endif
    return memory;
}
