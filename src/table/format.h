/* The bytes of a table file, shared by its reader and writer. data/README.md describes them. */
#ifndef KTOUR_FORMAT_H
#define KTOUR_FORMAT_H

#include "base/numbers.h"
#include "table/layout.h"

/* As in PNG, these bytes show a transfer that dropped the top bit or changed line ends. */
#define TABLE_MAGIC "\x89KTR\r\n\x1A\n"

enum {
    PLAIN_VERSION = 1, /* a rectangle without demands needs no more */
    FORMAT_VERSION = 2,
    WORD = 4,

    MAGIC_SIZE = 8,
    AT_VERSION = 8,
    AT_ROWS = 12,
    AT_COLS = 16,
    AT_KIND = 20,
    AT_BLOCK_TOURS = 24,
    HEADER_SIZE = 32,

    /* In the terms, which follow the header from version 2 on: */
    AT_END = 0,
    AT_CLOSED = 4,
    AT_SEED = 8,
    AT_HOLE_COUNT = 12,
    AT_HOLES = 16,

    ENTRY_SIZE = 2 * WORD,     /* a block's size and its CRC-32 */
    MAX_BLOCK_BYTES = 1 << 20, /* of packed tours, unless the block holds just one */
    RAW_DEFLATE = -15          /* zlib's windowBits for a 32 KiB window and no wrapper */
};

/* How the slots are divided into blocks. */
typedef struct {
    uint32_t slots, per_block;
} Blocking;

static inline bool is_block_size(uint32_t slots, size_t bytes_each)
{
    return slots == 1 || (slots > 1 && (uint64_t)slots * bytes_each <= MAX_BLOCK_BYTES);
}

static inline uint32_t block_count(Blocking blocking)
{
    return groups_of(blocking.per_block, blocking.slots);
}

static inline uint32_t slots_in_block(Blocking blocking, uint32_t block)
{
    return lesser(blocking.per_block, blocking.slots - block * blocking.per_block);
}

static inline size_t bitmap_size(uint32_t bits)
{
    return groups_of(8, bits);
}

static inline bool get_bit(const uint8_t *bitmap, uint32_t bit)
{
    return bitmap[bit / 8] >> bit % 8 & 1;
}

/* Onto zeros. */
static inline void put_bits(uint8_t *bitmap, const bool *bits, uint32_t count)
{
    for (uint32_t bit = 0; bit < count; bit++)
        bitmap[bit / 8] |= (uint8_t)(bits[bit] << bit % 8);
}

/* Both sizes include a CRC-32. */
static inline size_t terms_size(Board board, bool has_holes)
{
    return AT_HOLES + (has_holes ? bitmap_size(board_area(board)) : 0) + WORD;
}

static inline size_t index_size(Blocking blocking, uint32_t version)
{
    return (size_t)block_count(blocking) * ENTRY_SIZE +
           (version > PLAIN_VERSION ? bitmap_size(blocking.slots) : 0) + WORD;
}

static inline uint32_t get_word(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline void put_word(uint8_t *bytes, uint32_t word)
{
    for (int i = 0; i < WORD; i++)
        bytes[i] = (uint8_t)(word >> 8 * i);
}

#endif
