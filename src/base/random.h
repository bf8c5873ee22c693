/* A small generator of our own, so that the same seed gives the same tours on every system. */
#ifndef KTOUR_RANDOM_H
#define KTOUR_RANDOM_H

#include <stdint.h>

typedef uint64_t Random; /* any value is a seed */

/* From 0 to bound - 1: Knuth's 64-bit congruence, scaled by its better, upper half. */
static inline uint32_t random_below(Random *random, uint32_t bound)
{
    *random = *random * 6364136223846793005U + 1442695040888963407U;
    return (uint32_t)((*random >> 32) * bound >> 32);
}

#endif
