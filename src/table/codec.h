/* Deflate and CRC-32: all that ktour asks of zlib. Calls are thread-safe; a Deflater is not. */
#ifndef KTOUR_CODEC_H
#define KTOUR_CODEC_H

#include "table/format.h"

typedef struct {
    const uint8_t *bytes;
    uint32_t size, crc;
} Deflated;

typedef struct Deflater Deflater;

/* For blocks of up to `block_size` bytes of a table with this layout. */
Deflater *deflater_new(const Layout *layout, size_t block_size);
void deflater_free(Deflater *deflater);

/* The result lasts until the next call. */
Deflated deflate_block(Deflater *deflater, const uint8_t *packed, size_t size);

/* True only if all of `block` is one stream of exactly `size` bytes. */
bool inflate_block(Deflated block, uint8_t *packed, size_t size);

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
