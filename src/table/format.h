/* The bytes of a table file, shared by its reader and writer. data/README.md describes them. */
#ifndef KTOUR_FORMAT_H
#define KTOUR_FORMAT_H

#include "base/numbers.h"
#include "table/layout.h"
#include "table/links.h"
#include "table/turns.h"

/* As in PNG, these bytes show a transfer that dropped the top bit or changed line ends. */
#define TABLE_MAGIC "\x89KTR\r\n\x1A\n"

enum {
    /* A table is written in the lowest version that can hold it. */
    PLAIN_VERSION = 1, /* a rectangle without demands */
    TERMS_VERSION = 2, /* adds holes and demands */
    LINKS_VERSION = 3, /* adds derived tours */
    FORMAT_VERSION = LINKS_VERSION,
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

    /* In the counts, which follow the terms from version 3 on: */
    AT_STORED = 0,
    AT_HELPERS = 4,
    COUNTS_SIZE = 12,
    MAX_HELPERS = 1 << 24,

    ENTRY_SIZE = 2 * WORD,     /* a block's size and its CRC-32 */
    MAX_BLOCK_BYTES = 1 << 20, /* of packed tours, unless the block holds just one */
    RAW_DEFLATE = -15          /* zlib's windowBits for a 32 KiB window and no wrapper */
};

/* How the stored tours, and after them the links, are divided into blocks. */
typedef struct {
    uint32_t tours, per_block;
    size_t tour_size; /* packed */
    uint32_t links;
} Blocking;

static inline Blocking blocking_of(const Layout *layout, uint32_t per_block)
{
    return (Blocking){layout->stored, per_block, packed_size(layout->board), layout->links};
}

static inline bool is_block_size(uint32_t tours, size_t bytes_each)
{
    return tours == 1 || (tours > 1 && (uint64_t)tours * bytes_each <= MAX_BLOCK_BYTES);
}

static inline uint32_t tour_blocks(Blocking blocking)
{
    return groups_of(blocking.per_block, blocking.tours);
}

static inline uint32_t block_count(Blocking blocking)
{
    return tour_blocks(blocking) + groups_of(LINKS_IN_BLOCK, blocking.links);
}

static inline uint32_t tours_in_block(Blocking blocking, uint32_t block)
{
    assert(block < tour_blocks(blocking));
    return lesser(blocking.per_block, blocking.tours - block * blocking.per_block);
}

/* Of the block that holds a node's link. */
static inline uint32_t links_beside(Blocking blocking, uint32_t node)
{
    return lesser(LINKS_IN_BLOCK, blocking.links - node / LINKS_IN_BLOCK * LINKS_IN_BLOCK);
}

static inline size_t inflated_size(Blocking blocking, uint32_t block)
{
    if (block < tour_blocks(blocking))
        return tours_in_block(blocking, block) * blocking.tour_size;
    return (size_t)links_beside(blocking, (block - tour_blocks(blocking)) * LINKS_IN_BLOCK) *
           LINK_SIZE;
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

static inline size_t index_size(Blocking blocking, uint32_t slots, uint32_t version)
{
    return (size_t)block_count(blocking) * ENTRY_SIZE +
           (version >= TERMS_VERSION ? bitmap_size(slots) : 0) +
           (version >= LINKS_VERSION ? (size_t)blocking.tours * WORD : 0) + WORD;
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
