/* Arithmetic that C lacks. */
#ifndef KTOUR_NUMBERS_H
#define KTOUR_NUMBERS_H

#include <assert.h>
#include <stdint.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

static inline uint32_t lesser(uint32_t one, uint32_t other)
{
    return one < other ? one : other;
}

static inline uint32_t greater(uint32_t one, uint32_t other)
{
    return one > other ? one : other;
}

/* How many groups of `size` it takes to hold `count`. */
static inline uint32_t groups_of(uint32_t size, uint32_t count)
{
    assert(size > 0);
    return count / size + (count % size != 0);
}

/* For qsort() and bsearch(), of uint32_t or of structs that begin with one. */
static inline int compare_numbers(const void *one, const void *other)
{
    uint32_t a = *(const uint32_t *)one, b = *(const uint32_t *)other;
    return (a > b) - (a < b);
}

#endif
