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

/* Spreads a user's seed over all 64 bits, as neighbouring states begin alike. 0 stays 0. */
static inline Random random_from(uint32_t seed)
{
    Random mixed = seed * UINT64_C(0x9E3779B97F4A7C15);
    return (mixed ^ mixed >> 29) * UINT64_C(0xBF58476D1CE4E5B9);
}

#endif
