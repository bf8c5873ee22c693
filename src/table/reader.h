/* Opens a table file and reads its blocks, trusting nothing in it.
 * Calls fail with FAILED_WRONG for a bad table and FAILED_TROUBLE for a failed read. */
#ifndef KTOUR_READER_H
#define KTOUR_READER_H

#include "table/format.h"
#include "table/layout.h"

#include <stdio.h>

typedef struct {
    uint64_t offset; /* of the size word that precedes the block */
    uint32_t size, crc;
} BlockEntry;

typedef struct {
    FILE *file;
    char *bytes; /* behind the file, if the table is only in memory */
    uint64_t size;
    uint32_t version;
    uint64_t first_block; /* its offset */
    Layout layout;
    Blocking blocking;
    BlockEntry *index;
} Table;

/* Checks the header, the terms, the index and the file's length. Takes over `file`, which must be
 * seekable: a failure closes it, and after success table_close() does. */
bool table_open(Table *table, FILE *file, Failure *failure);
void table_close(Table *table);

/* Checks one block and inflates it into room for its inflated_size(). Thread-safe. */
bool table_read_block(const Table *table, uint32_t block, uint8_t *packed, Failure *failure);

#endif
