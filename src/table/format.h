/* The bytes of a table file, shared by its reader and writer. data/README.md describes them. */
#ifndef KTOUR_FORMAT_H
#define KTOUR_FORMAT_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* As in PNG, these bytes show a transfer that dropped the top bit or changed line ends. */
#define TABLE_MAGIC "\x89KTR\r\n\x1A\n"

enum {
    FORMAT_VERSION = 1,
    WORD = 4,

    MAGIC_SIZE = 8,
    AT_VERSION = 8,
    AT_ROWS = 12,
    AT_COLS = 16,
    AT_COMPACT = 20,
    AT_BLOCK_TOURS = 24,
    AT_HEADER_CRC = 28,
    HEADER_SIZE = 32,

    ENTRY_SIZE = 2 * WORD,     /* a block's size and its CRC-32 */
    MAX_BLOCK_BYTES = 1 << 20, /* of packed tours, unless the block holds just one */
    RAW_DEFLATE = -15          /* zlib's windowBits for a 32 KiB window and no wrapper */
};

/* How the stored tours are divided into blocks. */
typedef struct {
    uint32_t tours, per_block;
} Blocking;

static inline bool is_block_size(uint32_t tours, size_t bytes_each)
{
    return tours == 1 || (tours > 1 && (uint64_t)tours * bytes_each <= MAX_BLOCK_BYTES);
}

static inline uint32_t block_count(Blocking blocking)
{
    return (blocking.tours - 1) / blocking.per_block + 1;
}

static inline uint32_t tours_in_block(Blocking blocking, uint32_t block)
{
    uint32_t left = blocking.tours - block * blocking.per_block;
    return left < blocking.per_block ? left : blocking.per_block;
}

/* With its CRC-32. */
static inline size_t index_size(Blocking blocking)
{
    return (size_t)block_count(blocking) * ENTRY_SIZE + WORD;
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
