#include "base/xalloc.h"

#include "base/alloc.h"

#include <stdio.h>
#include <stdlib.h>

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
    return or_exit(malloc_array(count, size));
}

void *reserve(void *items, size_t count, size_t *room, size_t size)
{
    return count <= *room ? items : or_exit(grow_array(items, count, room, size));
}
