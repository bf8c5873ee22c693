/* The part of a layer that one thread makes at a time. */
#ifndef KTOUR_CHUNK_H
#define KTOUR_CHUNK_H

#include "frontier/pairing.h"

#include <stddef.h>

enum { CHUNK_PROFILES = 256 };

/* The states of so many profiles, in one allocation. */
typedef struct {
    uint32_t limbs;                      /* of 32 bits, in each count */
    uint32_t firsts[CHUNK_PROFILES + 1]; /* where the list of each profile begins */
    uint32_t *counts;                    /* by state, then by limb, then by column */
    Pairing pairings[];
} Chunk;

size_t chunk_bytes(uint32_t states, uint32_t limbs, uint32_t columns);

/* The caller fills in the lists, and frees it. Null if memory runs out. */
Chunk *chunk_new(uint32_t states, uint32_t limbs, uint32_t columns);

#endif
