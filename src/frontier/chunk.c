#include "frontier/chunk.h"

#include <stdlib.h>
#include <string.h>

size_t chunk_bytes(uint32_t states, uint32_t limbs, uint32_t columns)
{
    return sizeof(Chunk) + (states + (size_t)PAIRING_LANES) * sizeof(Pairing) +
           (size_t)states * limbs * columns * sizeof(uint32_t);
}

Chunk *chunk_new(uint32_t states, uint32_t limbs, uint32_t columns)
{
    Chunk *chunk = malloc(chunk_bytes(states, limbs, columns));
    if (chunk) {
        chunk->limbs = limbs;
        memset(chunk->pairings + states, 0, PAIRING_LANES * sizeof(Pairing));
        chunk->counts = (uint32_t *)(chunk->pairings + states + PAIRING_LANES);
    }
    return chunk;
}
