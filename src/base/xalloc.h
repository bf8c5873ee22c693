/* Allocation that does not return on failure: it prints a message and exits. Thread-safe.
 * Only the program may use it. Code that is also in the library uses alloc.h, and returns a
 * failure. */
#ifndef KTOUR_XALLOC_H
#define KTOUR_XALLOC_H

#include <stddef.h>

/* Zeroed room for `count` items, to be passed to free(). */
void *allocate(size_t count, size_t size);

/* The same but not zeroed, and quicker to fill if it is large. */
void *allocate_dirty(size_t count, size_t size);

/* An array that grows: makes sure that it has room for `count` items, and returns it. */
void *reserve(void *items, size_t count, size_t *room, size_t size);

/* For the result of another call that only a lack of memory makes null. */
void *or_exit(void *memory);

[[noreturn]] void out_of_memory();

#endif
