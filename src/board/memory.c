#include "board/memory.h"

#include <stdio.h>
#include <stdlib.h>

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
    return memory;
}
