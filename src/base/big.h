/* Whole numbers of any size, with the few operations that counts need. A call that returns a bool
 * fails only if memory runs out. */
#ifndef KTOUR_BIG_H
#define KTOUR_BIG_H

#include <stddef.h>
#include <stdint.h>

/* All zeros are the number 0. Free `limbs`. */
typedef struct {
    uint32_t *limbs; /* digits to the base 2^32, the lowest first; the highest is not 0 */
    uint32_t size;
} Big;

/* Adds the number whose `size` limbs stand `stride` words apart. They must not be the sum's own. */
bool big_add_limbs(Big *sum, const uint32_t *limbs, uint32_t size, size_t stride);

static inline bool big_add(Big *sum, Big other)
{
    return big_add_limbs(sum, other.limbs, other.size, 1);
}

static inline bool big_add_number(Big *sum, uint64_t number)
{
    return big_add_limbs(sum, (const uint32_t[]){(uint32_t)number, (uint32_t)(number >> 32)}, 2, 1);
}

/* Divides in place, and returns the remainder. */
uint32_t big_divide(Big *big, uint32_t divisor);

/* The number, or UINT64_MAX if it is larger. */
uint64_t big_clamped(Big big);

/* In decimal, to be freed; null if memory runs out. */
char *big_digits(Big big);

#endif
