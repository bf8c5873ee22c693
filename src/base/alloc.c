#include "base/alloc.h"

#include <stdckdint.h>
#include <stdint.h>
#include <stdlib.h>

#ifdef __linux__
#include <sys/mman.h>
#endif

void *malloc_array(size_t count, size_t size)
{
    size_t bytes = 0;
    if (ckd_mul(&bytes, count, size) || bytes > PTRDIFF_MAX)
        return nullptr;
#ifdef __linux__
    /* Faulting in small pages would take a third of the time of a tour of 1000x1000. */
    enum { HUGE_PAGE = 1 << 21 };
    if (bytes >= HUGE_PAGE / 2) {
        bytes += -bytes % HUGE_PAGE;
        void *memory = aligned_alloc(HUGE_PAGE, bytes);
        if (memory)
            madvise(memory, bytes, MADV_HUGEPAGE);
        return memory;
    }
#endif
    return malloc(bytes ? bytes : 1);
}

void *grow_array(void *items, size_t count, size_t *room, size_t size)
{
    if (count <= *room)
        return items;
    size_t bytes = 0;
    items = ckd_mul(&bytes, count, 2 * size) ? nullptr : realloc(items, bytes);
    if (items)
        *room = 2 * count;
    return items;
}
