/* Allocation that does not return on failure: it prints a message and exits. Thread-safe. */
#ifndef KTOUR_MEMORY_H
#define KTOUR_MEMORY_H

#include <stddef.h>

/* Zeroed room for `count` items, to be passed to free(). */
void *allocate(size_t count, size_t size);

/* The same but not zeroed, and quicker to fill if it is large. */
void *allocate_dirty(size_t count, size_t size);

_Noreturn void out_of_memory(void);

#endif
