#include "base/memory.h"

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

void *or_exit(void *memory)
{
    if (!memory)
        out_of_memory();
    return memory;
}

void *allocate(size_t count, size_t size)
{
    return or_exit(calloc(count ? count : 1, size));
}

void *allocate_dirty(size_t count, size_t size)
{
    size_t bytes = count * size;
    if (bytes < HUGE_PAGE / 2)
        return or_exit(malloc(bytes ? bytes : 1));
    /* Faulting in small pages would take a third of the time of a tour of 1000x1000. */
    bytes += -bytes % HUGE_PAGE;
    void *memory = or_exit(aligned_alloc(HUGE_PAGE, bytes));
#ifdef MADV_HUGEPAGE
    madvise(memory, bytes, MADV_HUGEPAGE);
#endif
    return memory;
}

void *reserve(void *items, size_t count, size_t *room, size_t size)
{
    if (count <= *room)
        return items;
    *room = 2 * count;
    return or_exit(realloc(items, *room * size));
}
