/* All that reading a table asks of zlib: inflating, and CRC-32. Thread-safe. */
#ifndef KTOUR_INFLATE_H
#define KTOUR_INFLATE_H

#include "table/format.h"

typedef struct {
    const uint8_t *bytes;
    uint32_t size, crc;
} Deflated;

/* Fails with FAILED_WRONG unless all of `block` is one stream of exactly `size` bytes. */
bool inflate_block(Deflated block, uint8_t *bytes, size_t size, Failure *failure);

uint32_t checksum(const uint8_t *bytes, size_t size);

/* For a part of the file whose last word is the checksum of the rest. */
static inline void seal(uint8_t *part, size_t size)
{
    put_word(part + size - WORD, checksum(part, size - WORD));
}

static inline bool is_sealed(const uint8_t *part, size_t size)
{
    return get_word(part + size - WORD) == checksum(part, size - WORD);
}

#endif
