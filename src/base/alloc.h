/* Allocation that returns null if memory runs out, beside calloc(). Thread-safe. */
#ifndef KTOUR_ALLOC_H
#define KTOUR_ALLOC_H

#include <stddef.h>

/* Room for `count` items that is not zeroed, and is quick to fill if it is large. Free it. */
void *malloc_array(size_t count, size_t size);

/* An array that grows: makes sure that it has room for `count` items, and returns it. After a
 * failure the old array is still there. */
void *grow_array(void *items, size_t count, size_t *room, size_t size);

#endif
